import { deriveId } from "../../../common/ids.ts";
import { listOf, say, type Text } from "../../../common/text.ts";
import { COINS, EMPTY_PURSE, purseInWords, type Purse } from "../../money.ts";
import { saveName } from "../../saves.ts";
import { SPELL } from "../../spells.ts";
import { term, type Possession, type Report } from "../arrival.ts";
import { MAX_CONTAINER_DEPTH, refuseIfTooMany } from "../limits.ts";
import { paragraphs } from "../markup.ts";
import { AMOUNTS, CARRIED, carriedFrom, descriptionOf } from "./carried.ts";
import { coinOf } from "./coins.ts";
import type { Source } from "./source.ts";
import { spellFrom } from "./spell.ts";

const COMPARED: Partial<Record<string, string>> = { above: "≥", below: "≤" };

/** An ability's words, and its roll, for which Primrose has no field. */
export function abilityText(report: Report, source: Source): string {
  const { inWords } = report.surroundings;
  const [roll, target, { save }] = [source.text("roll"), source.number("rollTarget"), source];
  const lines = {
    requirements: source.text("requirements"),
    roll: roll && target ? `${roll} ${COMPARED[source.text("rollType")] ?? "="} ${String(target)}` : roll,
    save: save ? inWords(saveName(save)) : "",
  };
  const filled = Object.entries(lines).filter(([, value]) => value);
  return descriptionOf(report, source) + paragraphs(filled.map(([id, value]) => `${inWords(term(id))}: ${value}`));
}

/** The container that each thing is in. An old export says so only in the container's own list. */
function holdersOf(sources: Source[]): Map<Source, Source | undefined> {
  const containers = sources.filter(({ id, type, name }) => type === "container" && id && name);
  const byId = new Map(containers.map((each) => [each.id, each]));
  const byContent = new Map(containers.flatMap((each) => each.list("itemIds").map((id) => [id, each] as const)));
  return new Map(
    sources.map((each) => [
      each,
      each.has("containerId") ? byId.get(each.text("containerId")) : byContent.get(each.id),
    ]),
  );
}

/** In a ring of containers, or too deep, it is loose. */
function holderOf(report: Report, source: Source, holders: Map<Source, Source | undefined>): Source | undefined {
  let outer = holders.get(source);
  for (let depth = 0; outer && depth < MAX_CONTAINER_DEPTH; depth += 1) outer = holders.get(outer);
  if (outer) report.doubt("nested", { name: source.name, limit: MAX_CONTAINER_DEPTH });
  return outer ? undefined : holders.get(source);
}

function inBrief({ name, type, system: { quantity, memorised, spent } }: Possession): Text {
  if (type === SPELL && memorised)
    return say("PRIMROSE.MovingIn.Memorised", {
      name,
      memorised: Number(memorised),
      left: Number(memorised) - Number(spent),
    });
  return type === SPELL || quantity === 1 ? name : say("PRIMROSE.MovingIn.Several", { name, count: Number(quantity) });
}

function understand(report: Report, items: Possession[], coins: Purse): void {
  const placed = (item: Possession): Text => {
    const holder = items.find(({ _id }) => _id === item.system.container);
    return holder ? say("PRIMROSE.MovingIn.Inside", { thing: inBrief(item), holder: holder.name }) : inBrief(item);
  };
  const [spells, gear] = [items.filter(({ type }) => type === SPELL), items.filter(({ type }) => type !== SPELL)];
  if (COINS.some((coin) => coins[coin])) report.understand("coins", purseInWords(coins, { silverStandard: false }));
  if (gear.length) report.understand("gear", listOf(gear.map(placed)));
  if (spells.length) report.understand("spells", listOf(spells.map(inBrief)));
}

/** Sorts what an actor has into Items, a purse and passages for her notes. */
export function possessionsFrom(
  report: Report,
  actor: Source,
  sources: Source[],
): { items: Possession[]; coins: Purse } {
  refuseIfTooMany(sources.length);
  const holders = holdersOf(sources);
  const idOf = (source: Source): string => deriveId("possession", sources.indexOf(source));
  const [coins, items]: [Purse, Possession[]] = [{ ...EMPTY_PURSE }, []];
  for (const source of sources) {
    const [{ name, type }, coin] = [source, coinOf(source)];
    if (coin) {
      coins[coin] += report.within(name, source.number("quantity.value") ?? 0, AMOUNTS);
    } else if (name && (type === "spell" || CARRIED.has(type))) {
      const thing = (type === "spell" ? spellFrom : carriedFrom)(report, source);
      const holder = type === "spell" ? undefined : holderOf(report, source, holders);
      const slug = thing.system.slug ?? `homebrew-${deriveId(type, name)}`;
      items.push({
        ...thing,
        _id: idOf(source),
        system: { ...thing.system, slug, ...(holder && { container: idOf(holder) }) },
      });
    } else {
      if (type !== "ability") report.doubt("strange", { name: name || term("unnamed"), type });
      report.keepPassage(name || term("unnamed"), abilityText(report, source));
    }
  }
  const effects = actor.embedded("effects").map(({ name }) => name || term("unnamed"));
  if (effects.length) report.doubt("effects", { names: listOf(effects) });
  understand(report, items, coins);
  return { items, coins };
}
