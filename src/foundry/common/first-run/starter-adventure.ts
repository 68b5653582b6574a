import { say } from "../../../rules/common/text.ts";
import { marksOf } from "../adventure/marks.ts";
import { warn } from "../words.ts";

const PACK = "primrose.starter-adventure";

/** A second import would overwrite what the GM has changed, so the set-up offers only the first. */
export function isAdventureOnOffer(): boolean {
  return ![...game.journal, ...game.actors].some((document) => marksOf(document).adventure);
}

/** It brings only the parts for the games that are played, so those must be stored first. */
export async function importAdventure(): Promise<void> {
  const documents = (await game.packs.get(PACK)?.getDocuments()) ?? [];
  const adventure = documents.find((document) => document instanceof Adventure);
  if (adventure) await adventure.import();
  else warn(say("PRIMROSE.SetUp.NoAdventure"));
}
