import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse } from "yaml";
import type { ItemData } from "../../common/world.ts";
import type { Effect, Move, MoveOption, Outcome } from "../move.ts";
import { TIERS } from "../odds.ts";

const FOLDER = new URL("../../../../packs/dungeon-bitches/basic-moves/", import.meta.url);

/** The YAML leaves out whatever the Item's data model fills in. */
function effectsOf({ effects = [] }: { effects?: Partial<Effect>[] }) {
  return effects.map((effect) => ({
    who: "self",
    on: "self",
    amount: 1,
    stake: false,
    price: false,
    text: "",
    ...effect,
  }));
}

const outcomeOf = (outcome: Partial<Outcome>) => ({
  text: "",
  setsStake: false,
  choices: [],
  ...outcome,
  effects: effectsOf(outcome),
});

const optionOf = (option: Partial<MoveOption>) => ({ once: false, ...option, effects: effectsOf(option) });

function loadMove(file: string) {
  const slug = basename(file, ".yaml");
  const item = parse(readFileSync(new URL(file, FOLDER), "utf8")) as {
    name: string;
    type: string;
    system: Partial<Move>;
  };
  const { outcomes, lists = [] } = item.system;
  const system = {
    slug,
    target: "none",
    cause: "monsters",
    ...item.system,
    outcomes: Object.fromEntries(TIERS.map((tier) => [tier, outcomeOf(outcomes?.[tier] ?? {})])),
    lists: lists.map(({ id, options }) => ({ id, options: options.map(optionOf) })),
  };
  return { ...item, _id: `move-${slug}`, system } as ItemData;
}

/** The compendium's own moves, as Items. */
export const BASIC_MOVES = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".yaml") && !file.startsWith("_"))
  .map(loadMove);
