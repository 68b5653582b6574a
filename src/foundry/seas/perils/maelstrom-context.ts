import { sum } from "../../../rules/common/numbers.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { mayAbandon } from "../../../rules/seas/perils/abandoning.ts";
import { helmAt, standingOf } from "../../../rules/seas/perils/maelstrom.ts";
import {
  DOOM_PULL,
  HELM_DIE,
  holdsCourse,
  keptChances,
  maelstromOdds,
  MAX_HELM_DICE,
  type MaelstromOdds,
} from "../../../rules/seas/perils/odds.ts";
import type { Ship } from "../../../rules/seas/ship.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { explained } from "../../old-school/play/explain.ts";
import { spiralOf } from "./spiral.ts";

/** How many dice this user has set on each vessel's slider. It is hers alone until she rolls. */
export const chosenDice = new Map<string, number>();

export function diceFor({ uuid }: Doc, { vessel }: Ship): number {
  return vessel === "ship" ? (chosenDice.get(uuid) ?? 1) : 1;
}

/** Rounding never makes a risk look like none, or a hope like a certainty. */
function percent(chance: number): Text {
  const value = Math.round(chance * 1000) / 10;
  if (value === 0 && chance > 0) return say("PRIMROSE.Maelstrom.Percent.Under", { value: 0.1 });
  if (value === 100 && chance < 1 - 1e-12) return say("PRIMROSE.Maelstrom.Percent.Over", { value: 99.9 });
  return say("PRIMROSE.Maelstrom.Percent.Is", { value });
}

const TONES = { free: "good", caught: "mixed", destroyed: "bad" };

function outcome(id: keyof typeof TONES, chance: number): object {
  return { id, tone: TONES[id], percent: percent(chance), share: (chance * 100).toFixed(2), isPossible: chance > 0 };
}

function entryOdds(die: number, strength: number): object {
  const free = sum(keptChances(die, 1).filter((_, below) => holdsCourse(below + 1, strength)));
  return { outcomes: [outcome("free", free), outcome("caught", 1 - free)] };
}

/** The odds of the hour that was drawn last, by the number of dice. Sliding through them works none out again. */
let lastHour = { terms: "", odds: new Array<MaelstromOdds>() };

function hourOdds({ maelstrom: { pull, escape }, vessel }: Ship, strength: number, dice: number): object {
  const hour = { strength, die: HELM_DIE[vessel], pull, escape };
  const terms = JSON.stringify(hour);
  if (lastHour.terms !== terms) lastHour = { terms, odds: [] };
  const oddsWith = (count: number): MaelstromOdds => (lastHour.odds[count] ??= maelstromOdds({ ...hour, dice: count }));
  const odds = oddsWith(dice);
  const bar = (count: number): object => {
    const chance = oddsWith(count).eventuallyFree;
    const hint = say("PRIMROSE.Maelstrom.Bar", { count, percent: percent(chance) });
    return { height: (chance * 100).toFixed(1), isChosen: count === dice, hint };
  };
  return {
    outcomes: (["free", "caught", "destroyed"] as const).map((id) => outcome(id, odds[id])),
    eventually: percent(odds.eventuallyFree),
    bars: vessel === "ship" && Array.from({ length: MAX_HELM_DICE }, (_, below) => bar(below + 1)),
  };
}

export function maelstromContext(doc: Doc, ship: Ship): object | undefined {
  const standing = standingOf(ship);
  if (!standing) return undefined;
  const { who, name, score, modifiers, rule, strength } = helmAt(ledger().context, doc);
  const [die, dice, { pull, escape, hours }] = [HELM_DIE[ship.vessel], diceFor(doc, ship), ship.maelstrom];
  const values = { name: doc.name, helm: name, strength, die, dice, pull, escape, doom: DOOM_PULL, needed: pull + 1 };
  const advice = standing === "lost" && ship.vessel === "swimmers" ? "drowned" : standing;
  return {
    ...values,
    standing,
    hours,
    img: doc.img,
    most: MAX_HELM_DICE,
    spiral: spiralOf(ship.maelstrom, hours),
    picture: say("PRIMROSE.Maelstrom.Picture", values),
    advice: standing !== "caught" && say(`PRIMROSE.Maelstrom.Advice.${advice}`, values),
    rules: ["Check", "Ends", ship.vessel === "ship" ? "Dice" : "OneDie"].map((id) =>
      say(`PRIMROSE.Maelstrom.Rule.${id}`, values),
    ),
    strengthHint: explained(
      rule
        ? say("PRIMROSE.Crossover.Strength.Hint", { score, rule })
        : say("PRIMROSE.Maelstrom.StrengthHint", { score }),
      modifiers,
    ),
    odds: standing === "brink" ? entryOdds(die, strength) : standing === "caught" && hourOdds(ship, strength, dice),
    mayRoll: !!actorAt((who ?? doc).uuid)?.isOwner,
    mayAbandon: mayAbandon(ship) && ship.crew.length + ship.hands.count > 0,
  };
}
