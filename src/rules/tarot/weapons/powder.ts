import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import type { Choice } from "../../common/choice.ts";
import { line } from "../../common/input.ts";
import { sendIntent } from "../../common/intents.ts";
import { setOnItem, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure, defineSequel } from "../../common/rulebook.ts";
import { listOf, namesOf, Refusal, say, type Phrase } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { adventurerOf } from "../adventurer.ts";
import { ownGear } from "../adventurers/packing.ts";
import { notchGear } from "../adventurers/remedies.ts";
import { useUp } from "../adventurers/stacks.ts";
import type { Figure } from "../challenge/state.ts";
import { gearOf, isUsable, type Gear } from "../items.ts";
import { hasTrait, type Trait } from "../traits.ts";
import { harmOf } from "../wounds.ts";
import { confirmation, EXPLODES } from "./tank.ts";

const ICON = "systems/primrose/icons/bright-explosion.svg";

export function dryWith(doc: Doc, trait: Trait): Held<Gear>[] {
  return gearOf(doc).filter(({ system }) => isUsable(system) && !system.wet && hasTrait(system, trait));
}

/** A cartridge, or else loose shot if she has a horn to go with it. */
function chargeFor(doc: Doc): Held<Gear> | undefined {
  return dryWith(doc, "cartridge")[0] ?? (dryWith(doc, "horn").length ? dryWith(doc, "shot")[0] : undefined);
}

export function obstacleIfNoPowder({ doc }: Figure, weapon: Held<Gear>): Phrase | undefined {
  if (!adventurerOf(doc) || chargeFor(doc)) return undefined;
  const wet = gearOf(doc).find(
    ({ system }) => system.wet && (hasTrait(system, "horn") || hasTrait(system, "cartridge")),
  );
  return wet
    ? say("PRIMROSE.Arms.Refused.Wet", { item: wet.name })
    : say("PRIMROSE.Arms.Refused.NoPowder", { name: doc.name, item: weapon.name });
}

export function spendPowder(play: Play, { doc }: Figure): void {
  const charge = chargeFor(doc);
  if (!charge) return;
  useUp(play, doc, charge);
  play.note(
    say("PRIMROSE.Arms.Note.Uses", { name: doc.name, item: charge.name, left: charge.system.quantity - 1 }),
    doc,
  );
}

/** All the dry powder that she carries goes up together. */
export const powderExplodes = defineSequel<Ref>("tarot.powderExplodes", (play, who, { option }) => {
  const doc = play.find(who);
  const powder = doc && option === EXPLODES ? dryWith(doc, "explosive") : [];
  if (!doc || !powder.length) return;
  const cause = namesOf(powder);
  for (const item of powder) useUp(play, doc, item, item.system.quantity);
  play.note(say("PRIMROSE.Arms.Note.Explodes", { name: doc.name, item: cause }), doc);
  sendIntent(play, doc, harmOf({ amount: 1, cause, critical: true }));
});

/** For the GM, if fire has come near any powder of hers. */
export function powderChoice(doc: Doc): Omit<Choice, "id"> | undefined {
  const powder = dryWith(doc, "explosive").map(({ name }) => name);
  const prompt = say("PRIMROSE.Arms.Confirm.Powder", { name: doc.name, item: listOf(powder) });
  return powder.length ? confirmation(prompt, powderExplodes.with(refTo(doc))) : undefined;
}

function ownPowder(play: Play, id: string): [Doc, Held<Gear>] {
  const [doc, item] = ownGear(play, id);
  if (!hasTrait(item.system, "explosive")) throw new Refusal("PRIMROSE.Packing.Refused.Useless", { item: item.name });
  return [doc, item];
}

export const markWet = defineProcedure(v.object({ item: line, wet: v.boolean() }), {
  id: "tarot.markWet",

  start(play, { item: id, wet }) {
    const [doc, item] = ownPowder(play, id);
    const values = { name: doc.name, item: item.name };
    if (item.system.wet === wet) throw new Refusal("PRIMROSE.Adventurer.Refused.Already", values);
    setOnItem(play, doc, item, "wet", wet);
    play.note(say(wet ? "PRIMROSE.Arms.Note.Wet" : "PRIMROSE.Arms.Note.Dry", values), doc);
    return item.name;
  },
});

/** For a fire that no weapon lit. */
export const scorchPowder = defineProcedure(v.object({ item: line }), {
  id: "tarot.scorchPowder",

  start(play, input) {
    const [doc, item] = ownPowder(play, input.item);
    const choice = item.system.wet ? undefined : powderChoice(doc);
    if (!choice) throw new Refusal("PRIMROSE.Arms.Refused.Wet", { item: item.name });
    play.ask(choice);
    return announce(play, item.name, ICON, doc.name);
  },

  describe: describeAnnouncement,
});

/** A notch that is told in the chat, where the GM can say whether the tank bursts. */
export const notchTank = defineProcedure(v.object({ item: line }), {
  id: "tarot.notchTank",
  start: async (play, input) => announce(play, await notchGear.start(play, input, undefined), ICON, play.home.name),
  describe: describeAnnouncement,
});
