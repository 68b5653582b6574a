import { words } from "../../../../ledger/testing/words.ts";
import type { Pointer, User } from "../../../../ledger/testing/user.ts";
import type { Ref } from "../../../common/world.ts";
import { ADA, BEA, guild, shipped, THE_TABLE } from "../../testing/guild.ts";
import { crawlIn } from "../state.ts";

/** Its rows read "Row 1" to "Row 21", unless `texts` says otherwise. */
export function tableOf(name: string, texts: Record<number, string> = {}, count = 21, first = 1) {
  const rows = Array.from({ length: count }, (_, index) => {
    return {
      id: `r${index}`,
      low: index + first,
      high: index + first,
      name: "",
      text: texts[index + 1] ?? `Row ${index + 1}`,
      link: "",
    };
  });
  return { uuid: `RollTable.${name}`, name, formula: "1d21", rows };
}

export const lit = (slug: string, value: number) =>
  shipped(slug, { lit: true, at: "hand", flickers: { ...shipped(slug).system.flickers, value } });
export const spare = (slug: string, changes: object = {}) => ({ ...shipped(slug, changes), _id: `spare-${slug}` });
export const bond = (mate: Ref, charged = true) => ({ id: mate.uuid, ...mate, kind: "ally", charged });

export function crawlers(texts?: Record<number, string>) {
  const kit = guild();
  const { table, world } = kit;
  table.rollTables.meatgrinder = tableOf("Sample", texts);
  return {
    ...kit,
    crawl: () => crawlIn(world),
    crossed: () => crawlIn(world).crossed.map(({ id }) => Number(id.split(" ")[1])),
    conditions: (who: Ref) => Object.keys(kit.sheet(who).conditions).filter((key) => kit.sheet(who).conditions[key]),
    /** The outcomes that she can read on a card. */
    reads: (user: User, at: Pointer) =>
      user
        .card(at)
        .parts.flatMap((part) => (part.type === "outcome" ? [`${words(part.label)} ${words(part.text)}`.trim()] : [])),
    /** All that a step might change, for comparing after an Undo. */
    everything: () =>
      structuredClone({
        time: world.time,
        docs: [ADA, BEA, THE_TABLE].map((who) => ({
          ...table.doc(who),
          items: Object.fromEntries(table.doc(who)!.items.map((item) => [item._id, item.system])),
        })),
      }),
  };
}
