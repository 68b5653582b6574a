import { say, type Text } from "../../../rules/common/text.ts";
import { BASE_CLASSES } from "../../../rules/old-school/classes/reading/references.ts";

export type Choice = { id: string; label: Text; isChosen: boolean };

export function choices(ids: readonly string[], labelOf: (id: string) => Text, chosen = ""): Choice[] {
  return ids.map((id) => ({ id, label: labelOf(id), isChosen: id === chosen }));
}

/** The seven of B/X, after a choice of none if that has a label. */
export function baseClassChoices(chosen: string, none?: Text): Choice[] {
  const labelOf = (id: string): Text => (!id && none ? none : say(`PRIMROSE.Class.Base.${id}`));
  return choices([...(none ? [""] : []), ...BASE_CLASSES], labelOf, chosen);
}
