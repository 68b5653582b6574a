import { assail, defendsHerself } from "../common/assaults.ts";
import { inUnits, WOUND_DIE } from "../common/conversion.ts";
import { die, mortalOf } from "../common/hazards.ts";
import { sendIntent, type Harm } from "../common/intents.ts";
import type { Play } from "../common/play.ts";
import { defineSequel } from "../common/rulebook.ts";
import { say } from "../common/text.ts";
import { refTo, type Doc, type Ref } from "../common/world.ts";
import { FOE_TYPES } from "../crossovers/combatants.ts";
import { BITCH, isInPlay } from "./character.ts";
import type { RollState } from "./roll-state.ts";
import { ENDURE_PAIN, invitationToRoll, type Stake } from "./roll-terms.ts";

/** What a hit does to its victim, whatever her game. */

export function inviteToEndure(play: Play, doc: Doc, stake: Stake): void {
  play.ask({
    prompt: say("PRIMROSE.Roll.EndureThis", { amount: stake.amount, cause: stake.cause.label }),
    choosers: [refTo(doc)],
    wants: "each",
    options: [{ id: "roll", label: say("PRIMROSE.Ask.Roll") }],
    next: invitationToRoll({ move: ENDURE_PAIN, stake }),
  });
}

const injure = defineSequel<{ who: Ref; harm: Harm }>("dungeon-bitches.injure", (play, { who, harm }, { option }) => {
  const doc = play.find(who);
  if (!doc) return;
  if (option === "deal") sendIntent(play, doc, harm);
  else if (option === "spare") play.note(say("PRIMROSE.Note.InFiction"));
  else if (!mortalOf(play, doc)?.shrugsOff?.(play, doc, harm.cause)) {
    die(play, doc, say("PRIMROSE.Crossover.Injure.Finished", { name: doc.name, attacker: play.home.name }));
  }
});

export const violenceSequels = [injure];

/** A foe is hurt as badly as she wishes, so she may finish it outright. */
function askHowBadly(play: Play, attacker: Ref, doc: Doc, harm: Harm): void {
  const { name, type } = doc;
  const deal =
    play.rulebook.kinds[type]?.unit === "hitPoints"
      ? say("PRIMROSE.Crossover.Injure.Dice", { count: harm.amount, sides: WOUND_DIE })
      : say("PRIMROSE.Crossover.Injure.Wounds", { wounds: inUnits("wounds", harm.amount) });
  play.ask({
    prompt: say("PRIMROSE.Crossover.Injure.Prompt", { name }),
    choosers: [attacker],
    wants: "one",
    options: [
      { id: "deal", label: deal },
      ...(FOE_TYPES.includes(type) ? [{ id: "finish", label: say("PRIMROSE.Crossover.Injure.Finish") }] : []),
      { id: "spare", label: say("PRIMROSE.Crossover.Injure.Spare") },
    ],
    next: injure.with({ who: refTo(doc), harm }),
  });
}

export function strikeVictim(play: Play, { roller, title, cause }: RollState, doc: Doc, amount: number): void {
  const harm: Harm = { type: "harm", amount, unit: "hurt", cause: { ...cause, label: title }, price: false };
  if (isInPlay(doc)) inviteToEndure(play, doc, { amount, cause });
  else if (doc.type === BITCH || !play.rulebook.kinds[doc.type]?.unit) {
    play.note(say("PRIMROSE.Note.NpcInjured", { name: doc.name, attacker: roller.name }));
  } else if (defendsHerself(play, doc)) assail(play, doc, { harm });
  else askHowBadly(play, roller, doc, harm);
}
