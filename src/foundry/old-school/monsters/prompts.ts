import { MAX_LINE } from "../../../rules/common/input.ts";
import { isAway } from "../../../rules/common/presence.ts";
import { say, signed } from "../../../rules/common/text.ts";
import { distinct, type Doc } from "../../../rules/common/world.ts";
import { isDead } from "../../../rules/old-school/fighter.ts";
import { MAX_MODIFIER } from "../../../rules/old-school/modifiers.ts";
import { monsterOf } from "../../../rules/old-school/monster.ts";
import { chanceToHold, isStillFighting, MAX_ADJUSTMENT, morale } from "../../../rules/old-school/monsters/morale.ts";
import { chanceOfReaction, charismaOf, react, REACTIONS } from "../../../rules/old-school/monsters/reaction.ts";
import { acquaintances, targeted } from "../../common/acquaintances.ts";
import { docOf, store } from "../../common/ledger/store.ts";
import { theTable } from "../../common/table/table.ts";
import { accepted, prompt, type Entries } from "../../common/windows/prompt.ts";
import { warn } from "../../common/words.ts";
import { inPercent } from "../play/explain.ts";
import { sendRoll, targetUuids } from "../play/sending.ts";

const ADJUSTMENTS = Array.from({ length: 2 * MAX_ADJUSTMENT + 1 }, (_, index) => index - MAX_ADJUSTMENT);

const wholeIn = (entries: Entries | undefined, name: string): number => Math.trunc(entries?.number(name) ?? 0) || 0;

function speakers(): Doc[] {
  const docs = acquaintances().map(({ actor }) => docOf(actor));
  return docs.filter((doc) => charismaOf(doc) && !isDead(doc) && !isAway(doc));
}

/** A delver who is targeted is taken to be the one who speaks. */
export function askReaction(actor: Actor.Implementation): Promise<unknown> {
  const aimedAt = speakers().find(({ uuid }) => targetUuids().includes(uuid))?.uuid;
  return prompt({
    title: "PRIMROSE.Reaction.Title",
    template: "systems/primrose/templates/old-school/monsters/reaction.hbs",
    context(entries) {
      const chosen = entries?.text("speaker") ?? aimedAt ?? "";
      const modifier = (charismaOf(store.read(chosen))?.value ?? 0) + wholeIn(entries, "modifier");
      return {
        limits: { modifier: MAX_MODIFIER, line: MAX_LINE },
        speakers: speakers().map((doc) => ({
          uuid: doc.uuid,
          label: say("PRIMROSE.Reaction.Speaker", { name: doc.name, modifier: signed(charismaOf(doc)?.value ?? 0) }),
          isChosen: doc.uuid === chosen,
        })),
        odds: REACTIONS.map((reaction) => ({
          id: reaction.id,
          percent: inPercent(chanceOfReaction(reaction, modifier)),
        })),
      };
    },
    submit(entries) {
      const speaker = entries.text("speaker") || undefined;
      const input = { speaker, modifier: wholeIn(entries, "modifier"), reason: entries.text("reason") };
      return accepted(sendRoll(react, actor, input));
    },
  });
}

/** For the monster whose sheet it came from, if any, and for all that the GM has targeted. */
export async function askMorale(actor?: Actor.Implementation): Promise<unknown> {
  const aimedAt = game.user.isGM ? targeted().map((target) => target.actor) : [];
  const group = distinct([...(actor ? [actor] : []), ...aimedAt].map(docOf)).filter(isStillFighting);
  if (!group.length) {
    warn(say(actor ? "PRIMROSE.Morale.NoneLeft" : "PRIMROSE.Morale.TargetFirst"));
    return undefined;
  }
  const home = actor ?? (await theTable());
  return prompt({
    title: "PRIMROSE.Morale.Title",
    template: "systems/primrose/templates/old-school/monsters/morale.hbs",
    context(entries) {
      const adjustment = wholeIn(entries, "adjustment");
      const row = ({ uuid, name }: Doc): object[] => {
        const monster = monsterOf(store.read(uuid));
        const isChosen = entries?.all("who").includes(uuid) ?? true;
        return monster
          ? [{ uuid, name, isChosen, morale: monster.morale, percent: inPercent(chanceToHold(monster, adjustment)) }]
          : [];
      };
      return {
        adjustments: ADJUSTMENTS.map((value) => ({ value, isChosen: value === adjustment })),
        group: group.flatMap(row),
      };
    },
    submit: (entries) =>
      accepted(sendRoll(morale, home, { who: entries.all("who"), adjustment: wholeIn(entries, "adjustment") })),
  });
}
