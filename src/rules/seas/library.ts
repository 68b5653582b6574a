import { deriveId } from "../common/ids.ts";
import type { Held } from "../common/items.ts";
import type { Play } from "../common/play.ts";
import { rollOnTable, rowInWords, tableProblem } from "../common/roll-tables.ts";
import { listOf, say, type Text } from "../common/text.ts";
import { actorUuid, type Doc, type RollTable } from "../common/world.ts";
import { GOOD, goodsAmong, type Good } from "./good.ts";

/** Finds what a sea names. A name is a UUID, a content link, or a slug. */

const fetched = new WeakMap<Play, Map<string, Promise<unknown>>>();

/** Reading a compendium is a trip to the server, and a week's sailing would make it every day. */
function once<Found>(play: Play, key: string, fetch: () => Promise<Found>): Promise<Found> {
  const known = fetched.get(play) ?? new Map<string, Promise<unknown>>();
  fetched.set(play, known);
  if (!known.has(key)) known.set(key, fetch());
  return known.get(key) as Promise<Found>;
}

export function uuidIn(name: string): string | undefined {
  return /@UUID\[([^\]]+)\]/.exec(name)?.[1] ?? (name.includes(".") ? name.trim() : undefined);
}

/** A good in the world takes the place of a shipped one with the same slug, even where a link names the shipped one. */
export async function goodNamed(play: Play, name: string): Promise<Held<Good> | undefined> {
  const uuid = uuidIn(name);
  const item = uuid ? await once(play, uuid, () => play.campaign.item(uuid)) : undefined;
  const [linked] = goodsAmong({ items: item ? [item] : [] });
  const items = await once(play, GOOD, () => play.campaign.catalogue([GOOD]));
  return goodsAmong({ items }).find(({ system }) => system.slug === (linked?.system.slug ?? name)) ?? linked;
}

export function tableNamed(play: Play, name: string): Promise<RollTable | undefined> {
  const uuid = uuidIn(name);
  return once(play, `table ${name}`, () => (uuid ? play.campaign.table(uuid) : play.campaign.shippedTable(name)));
}

/** One roll in words. A table that is gone or unreadable says so, and holds up nothing. */
export async function readTable(play: Play, name: string, secret?: boolean): Promise<Text> {
  const table = await tableNamed(play, name);
  if (!table) return say("PRIMROSE.Sea.Missing.table", { name });
  const problem = tableProblem(table);
  if (problem) return problem;
  const { total, rows } = await rollOnTable(play, table, secret);
  const result = rows.length ? listOf(rows.map(rowInWords)) : say("PRIMROSE.Sea.NoRow");
  return say("PRIMROSE.Sea.TableResult", { table: table.name, total, result });
}

/** Where a compendium's actor stands in the directory, once she has been summoned. */
export function summonedAs(uuid: string): string {
  return actorUuid(deriveId("summoned", uuid));
}

/** Brings a compendium's actor into the directory, once, for the GM to place. Only a GM's step can. */
export async function summon(play: Play, link: string): Promise<Doc | undefined> {
  const source = uuidIn(link) ?? "";
  const uuid = summonedAs(source);
  const present = play.draft.read(source) ?? play.draft.read(uuid);
  const packed = present ? undefined : await play.campaign.actor(source);
  if (!packed) return present;
  const { name, type, img, system, items } = packed;
  const actor = { id: deriveId("summoned", source), name, type, img, system, items };
  play.draft.apply({ op: "createActor", uuid, actor });
  return play.draft.read(uuid);
}
