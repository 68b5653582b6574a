import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import { line, uuid } from "../../common/input.ts";
import { sendIntent } from "../../common/intents.ts";
import { addToItem, requireAmong, setOnItem, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import type { Doc, Ref } from "../../common/world.ts";
import { adventurerOf, requireAble, requirePerson, setCondition } from "../adventurer.ts";
import { firstAidFavors } from "../augments/biomonitor.ts";
import { mendablesOf } from "../augments/plating.ts";
import { afterFate, askFate } from "../fate.ts";
import { isDestroyed, isUsable, notch, type Gear } from "../items.ts";
import { hasTrait, type Trait } from "../traits.ts";
import { isSuccess } from "../verdict.ts";
import { ownGear } from "./packing.ts";
import { singleOut, useUp } from "./stacks.ts";

function requireTool(play: Play, id: string, trait: Trait): [Doc, Held<Gear>] {
  const [doc, tool] = ownGear(play, id);
  requireAble(play, doc.uuid);
  if (!hasTrait(tool.system, trait) || !isUsable(tool.system))
    throw new Refusal("PRIMROSE.Packing.Refused.Useless", { item: tool.name });
  return [doc, tool];
}

export function isAtDeathsDoor(doc: Doc | undefined): boolean {
  const conditions = adventurerOf(doc)?.conditions;
  return !!conditions?.deathsDoor && !conditions.dead;
}

/** It warns nobody of a death, since backing out after the draw would be a second try. */
const pullThrough = afterFate("tarot.pullThrough", (play, { who, verdict }) => {
  if (!isAtDeathsDoor(play.find(who))) return;
  if (isSuccess(verdict)) sendIntent(play, who, { type: "heal", amount: 1 });
  else setCondition(play, who, "dead", true);
});

export function dress(play: Play, healer: Doc, poultice: Held<Gear>, patient: Doc): void {
  if (!isAtDeathsDoor(patient)) throw new Refusal("PRIMROSE.Remedy.Refused.NotDying", { name: patient.name });
  useUp(play, healer, poultice);
  play.note(
    say("PRIMROSE.Remedy.Note.Applied", { name: healer.name, item: poultice.name, patient: patient.name }),
    healer,
  );
  askFate(
    play,
    patient,
    { suit: "wands", favors: firstAidFavors(patient), then: pullThrough.with(null) },
    say("PRIMROSE.Remedy.Test"),
  );
}

export const applyPoultice = defineProcedure(v.object({ item: line, to: uuid }), {
  id: "tarot.applyPoultice",

  start(play, { item, to }) {
    const [[healer, poultice], patient] = [requireTool(play, item, "poultice"), play.require(to)];
    dress(play, healer, poultice, patient);
    return announce(play, poultice.name, poultice.img ?? "systems/primrose/icons/bandage-roll.svg", patient.name);
  },

  describe: describeAnnouncement,
});

export function removeNotch(play: Play, owner: Ref, item: Held<{ notches: number }>): void {
  const values = { name: owner.name, item: item.name };
  if (!addToItem(play, owner, item, "notches", -1)) throw new Refusal("PRIMROSE.Remedy.Refused.Whole", values);
  play.note(say("PRIMROSE.Remedy.Note.Mended", { ...values, notches: item.system.notches - 1 }), owner);
}

/** She uses her kit on something of anyone's. */
export const tinker = defineProcedure(v.object({ item: line, owner: uuid, notched: line }), {
  id: "tarot.tinker",

  start(play, input) {
    const [[mender, kit], owner] = [requireTool(play, input.item, "mends"), requirePerson(play, input.owner)];
    removeNotch(play, owner, requireAmong(mendablesOf(owner), input.notched, owner));
    return announce(play, kit.name, kit.img ?? "systems/primrose/icons/toolbox.svg", mender.name);
  },

  describe: describeAnnouncement,
});

export const notchGear = defineProcedure(v.object({ item: line }), {
  id: "tarot.notchGear",

  start(play, { item: id }) {
    const [doc, stack] = ownGear(play, id);
    if (!stack.system.durability || isDestroyed(stack.system))
      throw new Refusal("PRIMROSE.Remedy.Refused.NoNotch", { item: stack.name });
    const item = singleOut(play, doc, stack);
    notch(play, doc, item);
    if (item.system.notches + 1 >= item.system.durability) setOnItem(play, doc, item, "lit", false);
    return item.name;
  },
});

export const remedySequels = [pullThrough];
