import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse } from "yaml";
import type { ItemData } from "../../common/world.ts";
import { CLASS } from "../class.ts";
import { MOVE, type Effect, type Move, type MoveOption, type Outcome } from "../move.ts";
import { TIERS } from "../odds.ts";
import { SPELL } from "../spell.ts";

const FOLDER = new URL("../../../../packs/dungeon-bitches/", import.meta.url);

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

const optionOf = (option: Partial<MoveOption>) => ({
  once: false,
  when: "always",
  requires: "",
  ...option,
  effects: effectsOf(option),
});

const FILLED_IN = {
  [MOVE]: ({ outcomes, lists = [], ...given }: Partial<Move>) => ({
    ...{ kind: "class", rolled: true, requires: "", trigger: "", stat: "hard", target: "none", cause: "monsters" },
    ...given,
    outcomes: Object.fromEntries(TIERS.map((tier) => [tier, outcomeOf(outcomes?.[tier] ?? {})])),
    lists: lists.map(({ id, options }) => ({ id, options: options.map(optionOf) })),
  }),
  [CLASS]: (given: object) => ({ requiredMove: "", sexMove: "", ...given }),
  [SPELL]: (given: object) => ({ duration: "temporary", ensnares: false, researched: false, ...given }),
};

/** An Item as the compendium would hold it, from data in the form of its YAML. */
export function itemFrom(
  slug: string,
  { type, system, ...rest }: { name: string; type: keyof typeof FILLED_IN; system: object },
) {
  return { ...rest, _id: `${type}-${slug}`, type, system: { slug, ...FILLED_IN[type](system) } } as ItemData;
}

/** Every Item in this game's compendia. */
export const CONTENT = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".yaml"))
  .map((file) => ({ slug: basename(file, ".yaml"), data: parse(readFileSync(new URL(file, FOLDER), "utf8")) }))
  .filter(({ data }) => data.type)
  .map(({ slug, data }) => itemFrom(slug, data));

export const BASIC_MOVES = CONTENT.filter(({ system }) => system.kind === "basic");

export function shipped(slug: string) {
  const item = CONTENT.find(({ system }) => system.slug === slug);
  if (!item) throw new Error(`No compendium has "${slug}".`);
  return item;
}
