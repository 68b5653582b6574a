import type { Json, JsonObject } from "./json.ts";

/** Names an actor in a way that still reads well after she is deleted. */
export type Ref = { uuid: string; name: string };

/** An Item's stored data, whole, so that it can be moved or restored without loss. */
export type ItemData = JsonObject & { _id: string; name: string; type: string; img?: string; system: JsonObject };

export type Doc = Ref & { type: string; img: string; system: JsonObject; items: readonly ItemData[] };

/** What a rule may read. */
export interface World {
  read(uuid: string): Doc | undefined;
  /** The actors in the directory. Unlinked tokens are reached by UUID only. */
  actors(): readonly Doc[];
  /** The world clock, in seconds. */
  readonly time: number;
}

/** One result of a table, as plain text. `link` is the UUID of the document that it names, or blank. */
export type Row = { id: string; low: number; high: number; name: string; text: string; link: string };

/** Its rows are in the order of their ranges. */
export type RollTable = Ref & { formula: string; rows: Row[] };

/** What the GM has set up, and no step changes. */
export interface Campaign {
  /** Every Item of these types that a character could take, from the compendia and the world, one for each slug. */
  catalogue(types: readonly string[]): Promise<ItemData[]>;
  /** Any table of the world or of a compendium. */
  table(uuid: string): Promise<RollTable | undefined>;
  /** The table that Primrose ships under this slug, or the GM's copy of it if she has imported one. */
  shippedTable(slug: string): Promise<RollTable | undefined>;
  /** An actor of the world or of a compendium, to be read and not changed. */
  actor(uuid: string): Promise<Doc | undefined>;
  /** The actor that Primrose ships under this slug, or the GM's copy of her if she has imported one. */
  shippedActor(slug: string): Promise<Doc | undefined>;
  /** An Item of the world or of a compendium. */
  item(uuid: string): Promise<ItemData | undefined>;
  setting(name: string): Json | undefined;
}

/** The type of the one actor that is home to whatever belongs to no character. */
export const TABLE = "table";

export function tableIn(world: World): Doc | undefined {
  return world.actors().find(({ type }) => type === TABLE);
}

export function refTo({ uuid, name }: Ref): Ref {
  return { uuid, name };
}

export function distinct<T extends Ref>(refs: readonly T[]): T[] {
  return refs.filter((ref, index) => refs.findIndex(({ uuid }) => uuid === ref.uuid) === index);
}

export function actorUuid(id: string): string {
  return `Actor.${id}`;
}
