/** Reading the system's own compendia. */

type Pack = (typeof game.packs.contents)[number];

async function documentsIn(isWanted: (pack: Pack) => boolean): Promise<unknown[]> {
  const packs = game.packs.filter((pack) => pack.metadata.packageName === game.system.id && isWanted(pack));
  return (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
}

export async function shippedItems(types: readonly string[]): Promise<Item.Implementation[]> {
  const found = await documentsIn(({ index }) =>
    index.some((entry) => "type" in entry && types.includes(String(entry.type))),
  );
  return found.filter((document) => document instanceof Item).filter(({ type }) => types.includes(String(type)));
}

export async function shippedActors(): Promise<Actor.Implementation[]> {
  const found = await documentsIn(({ metadata }) => metadata.type === "Actor");
  return found.filter((document) => document instanceof Actor);
}

export async function shippedTables(): Promise<RollTable.Implementation[]> {
  const found = await documentsIn(({ metadata }) => metadata.type === "RollTable");
  return found.filter((document) => document instanceof RollTable);
}
