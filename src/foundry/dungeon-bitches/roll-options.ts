import { sum } from "../../rules/common/dice.ts";
import { MAX_LINE } from "../../rules/common/input.ts";
import { say } from "../../rules/common/text.ts";
import type { ItemData } from "../../rules/common/world.ts";
import { bondsOn } from "../../rules/dungeon-bitches/bonds.ts";
import { isBroken, isInPlay, MAX_MODIFIER, statName, STATS, type Stat } from "../../rules/dungeon-bitches/character.ts";
import { boostsFor, rulesOf, type Move } from "../../rules/dungeon-bitches/move.ts";
import {
  forwardModifier,
  gatherModifiers,
  type RollInput,
  type RollSetup,
} from "../../rules/dungeon-bitches/roll-setup.ts";
import { acquaintances } from "../common/acquaintances.ts";
import { docOf } from "../common/ledger/store.ts";
import { accepted, prompt, type Entries } from "../common/windows/prompt.ts";
import { inWords } from "../common/words.ts";
import { characterIn } from "./bitch-model.ts";
import { oddsRows } from "./odds.ts";
import { introduce, sendRoll, type Attempt } from "./rolling.ts";

const NEW_NPC = "new";

type Setup = RollSetup & { stat: Stat };

function initialSetup(attempt: Attempt, move: Move | undefined, { target, companions = [] }: RollInput): Setup {
  const stat = attempt.stat ?? move?.stat ?? "hard";
  return { stat, target, companions, modifier: 0, reason: "", keep: [], spend: { roll: 0, heal: 0, hurt: 0 } };
}

function enteredSetup({ actor }: Attempt, entries: Entries): Setup {
  const target = entries.text("target") || undefined;
  const holdsAny = !!target && bondsOn(docOf(actor), target) > 0;
  const spent = (use: string): number => (holdsAny ? entries.number(`spend-${use}`) : 0);
  return {
    stat: entries.oneOf("stat", STATS) ?? "hard",
    target,
    companions: entries.all("companion"),
    modifier: entries.number("modifier"),
    reason: entries.text("reason"),
    keep: entries.all("offered").filter((id) => !entries.all("forward").includes(id)),
    spend: { roll: spent("roll"), heal: spent("heal"), hurt: spent("hurt") },
  };
}

function optionsContext({ actor }: Attempt, item: ItemData | undefined, setup: Setup): object {
  const doc = docOf(actor);
  const character = characterIn(actor);
  if (!character) return {};
  const move = item && rulesOf(item);
  const others = acquaintances().filter((other) => other.uuid !== actor.uuid && !isBroken(docOf(other.actor)));
  const modifiers = gatherModifiers(character, doc.name, setup.stat, setup);
  const total = Math.round(sum(modifiers.map(({ value }) => value)));
  const held = bondsOn(doc, setup.target ?? "");
  const uses = held ? ["roll", ...(move ? boostsFor(move) : [])] : [];
  return {
    trigger: item?.system.trigger,
    stats: STATS.map((id) => ({ id, label: statName(id), value: character.stats[id], isChosen: id === setup.stat })),
    takesTarget: move?.target !== "none",
    needsTarget: move?.target === "required",
    targets: others.map(({ uuid, name }) => ({ uuid, name, isChosen: uuid === setup.target })),
    isNewNpc: setup.target === NEW_NPC,
    companions: others
      .filter((other) => move && other.uuid !== setup.target && isInPlay(docOf(other.actor)))
      .map(({ uuid, name }) => ({ uuid, name, isChosen: setup.companions.includes(uuid) })),
    forward: character.forward.map((entry) => ({ ...forwardModifier(entry), id: entry.id, isBinding: !!entry.from })),
    held,
    spends: uses.map((use) => ({ use, label: say(`PRIMROSE.Spend.Option.${use}`) })),
    modifiers,
    total,
    odds: oddsRows(total),
    limits: { line: MAX_LINE, modifier: MAX_MODIFIER },
  };
}

/** The second control of every roll: all that she can decide before the dice, with the odds as they stand. */
export function askRollOptions(attempt: Attempt, item: ItemData | undefined, cast: RollInput): Promise<unknown> {
  const initial = initialSetup(attempt, item && rulesOf(item), cast);
  return prompt({
    title: inWords(
      say("PRIMROSE.Roll.OptionsTitle", { name: attempt.actor.name, move: item?.name ?? statName(initial.stat) }),
    ),
    template: "systems/primrose/templates/dungeon-bitches/roll-options.hbs",
    width: 420,
    context: (entries) => optionsContext(attempt, item, entries ? enteredSetup(attempt, entries) : initial),
    async submit(entries) {
      const setup = enteredSetup(attempt, entries);
      const target = setup.target === NEW_NPC ? await introduce(entries.text("npc"), attempt.actor.uuid) : setup.target;
      if (setup.target && !target) return undefined;
      return accepted(sendRoll(attempt, { ...setup, target }));
    },
  });
}
