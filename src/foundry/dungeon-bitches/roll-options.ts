import { MAX_LINE } from "../../rules/common/input.ts";
import { say } from "../../rules/common/text.ts";
import { bondsOn } from "../../rules/dungeon-bitches/bonds.ts";
import { isBroken, isInPlay, MAX_MODIFIER, statName, STATS } from "../../rules/dungeon-bitches/character.ts";
import { boostsFor, needsTarget } from "../../rules/dungeon-bitches/move.ts";
import { mayAimAtHerself } from "../../rules/dungeon-bitches/roll-cast.ts";
import {
  forwardModifier,
  PLAIN_SETUP,
  prospectOf,
  type RollInput,
  type RollSetup,
} from "../../rules/dungeon-bitches/roll-setup.ts";
import { acquaintances, type Acquaintance } from "../common/acquaintances.ts";
import { docOf } from "../common/ledger/store.ts";
import { accepted, prompt, type Entries } from "../common/windows/prompt.ts";
import { inWords } from "../common/words.ts";
import { itemOf, sendRoll, situationOf, type Attempt } from "./attempt.ts";
import { characterIn } from "./bitch-model.ts";
import { oddsRows } from "./odds.ts";
import { introduce } from "./rolling.ts";

const NEW_NPC = "new";

function initialSetup(
  { stat, edges = {} }: Attempt,
  { target, moreTargets = [], companions = [] }: RollInput,
): RollSetup {
  return { ...PLAIN_SETUP, stat, edges, target, moreTargets, companions };
}

function enteredSetup(attempt: Attempt, entries: Entries): RollSetup {
  const target = entries.text("target") || undefined;
  const holdsAny = !!target && bondsOn(docOf(attempt.actor), target) > 0;
  const spent = (use: string): number => (holdsAny ? entries.number(`spend-${use}`) : 0);
  const stat = entries.oneOf("stat", STATS);
  return {
    // Until she picks another, the stat follows whatever her edges suggest.
    stat: attempt.move !== undefined && stat === entries.text("usualStat") ? undefined : stat,
    target,
    moreTargets: entries.all("moreTargets"),
    companions: entries.all("companion"),
    modifier: entries.number("modifier"),
    reason: entries.text("reason"),
    keep: entries.all("offered").filter((id) => !entries.all("forward").includes(id)),
    edges: Object.fromEntries(entries.all("offeredEdge").map((id) => [id, entries.all("edge").includes(id)])),
    spend: { roll: spent("roll"), heal: spent("heal"), hurt: spent("hurt") },
  };
}

function ticked(people: Acquaintance[], chosen: (string | undefined)[]): object[] {
  return people.map(({ uuid, name }) => ({ uuid, name, isChosen: chosen.includes(uuid) }));
}

function optionsContext(attempt: Attempt, setup: RollSetup): object {
  const character = characterIn(attempt.actor);
  if (!character) return {};
  const situation = situationOf(attempt, setup.target);
  const { doc, move } = situation;
  const { stat, usualStat, edges, taken, modifiers, bonus } = prospectOf(situation, setup);
  const people = acquaintances().filter(({ actor }) => !isBroken(docOf(actor)));
  const others = people.filter(({ uuid }) => uuid !== doc.uuid);
  const bystanders = others.filter(({ uuid }) => uuid !== setup.target);
  const held = bondsOn(doc, setup.target ?? "");
  const uses = held ? ["roll", ...(move ? boostsFor(move) : [])] : [];
  return {
    trigger: itemOf(attempt)?.system.trigger,
    stats: STATS.map((id) => ({ id, label: statName(id), value: character.stats[id], isChosen: id === stat })),
    usualStat,
    takesTarget: move?.target !== "none",
    needsTarget: needsTarget(move),
    targets: ticked(mayAimAtHerself(doc, move) ? people : others, [setup.target]),
    moreTargets: move?.target === "several" && ticked(bystanders, setup.moreTargets),
    isNewNpc: setup.target === NEW_NPC,
    companions:
      move &&
      ticked(
        bystanders.filter(({ actor }) => isInPlay(docOf(actor))),
        setup.companions,
      ),
    edges: edges.flatMap((edge) =>
      edge.choice ? [{ id: edge.id, label: edge.choice.label, isChosen: taken.includes(edge) }] : [],
    ),
    forward: character.forward.map((entry) => ({ ...forwardModifier(entry), id: entry.id, isBinding: !!entry.from })),
    held,
    spends: uses.map((use) => ({ use, label: say(`PRIMROSE.Spend.Option.${use}`) })),
    modifiers,
    total: Math.round(bonus),
    odds: oddsRows(Math.round(bonus)),
    limits: { line: MAX_LINE, modifier: MAX_MODIFIER },
  };
}

export function optionsTitle(attempt: Attempt): string {
  const move = itemOf(attempt)?.name ?? (attempt.stat ? statName(attempt.stat) : "");
  return inWords(say("PRIMROSE.Roll.OptionsTitle", { name: attempt.actor.name, move }));
}

/** The second control of every roll: all that she can decide before the dice, with the odds as they stand. */
export function askRollOptions(attempt: Attempt, cast: RollInput): Promise<unknown> {
  return prompt({
    title: optionsTitle(attempt),
    template: "systems/primrose/templates/dungeon-bitches/roll-options.hbs",
    width: 420,
    context: (entries) =>
      optionsContext(attempt, entries ? enteredSetup(attempt, entries) : initialSetup(attempt, cast)),
    async submit(entries) {
      const setup = enteredSetup(attempt, entries);
      const target = setup.target === NEW_NPC ? await introduce(entries.text("npc"), attempt.actor.uuid) : setup.target;
      if (setup.target && !target) return undefined;
      return accepted(sendRoll(attempt, { ...setup, target }));
    },
  });
}
