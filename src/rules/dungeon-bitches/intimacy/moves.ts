import type { Doc, ItemData } from "../../common/world.ts";
import { BITCH } from "../character.ts";
import { movesOf, traitsOf } from "../move.ts";

export const SEX_MOVES = {
  amazon: "amazon-sex-move",
  corpseDoll: "corpse-doll-sex-move",
  banshee: "banshee-sex-move",
  nun: "runaway-nun-sex-move",
  witch: "witch-sex-move",
  daughter: "wounded-daughter-sex-move",
} as const;

/** A Broken character who came back as an NPC has no moves, whatever Items she kept. */
export function sexMovesOf(doc: Doc): ItemData[] {
  return doc.type === BITCH ? movesOf(doc).filter((item) => traitsOf(item).kind === "sex") : [];
}

export function isHomebrew(item: ItemData): boolean {
  return !Object.values<string>(SEX_MOVES).includes(traitsOf(item).slug);
}

export function holdersOf(people: readonly Doc[], slug: string): Doc[] {
  return people.filter((doc) => sexMovesOf(doc).some((item) => traitsOf(item).slug === slug));
}

/** A move applies with each partner. */
export function pairsFor(people: readonly Doc[], slug: string): [holder: Doc, partner: Doc][] {
  return holdersOf(people, slug).flatMap((holder) =>
    people.filter((partner) => partner !== holder).map((partner): [Doc, Doc] => [holder, partner]),
  );
}
