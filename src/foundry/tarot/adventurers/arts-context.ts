import { say } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { concentrationOf } from "../../../rules/tarot/adventurers/concentration.ts";
import { barToCasting } from "../../../rules/tarot/adventurers/spells.ts";
import { isInTraining } from "../../../rules/tarot/adventurers/talents.ts";
import { spellsOf, talentsOf, XP_TO_MASTER } from "../../../rules/tarot/items.ts";
import { byName } from "../../common/words.ts";

/** Her talents, the mastered ones first, and her spells. */
export function artsContext(doc: Doc): object {
  const talents = talentsOf(doc).toSorted((a, b) => b.system.training - a.system.training || byName(a, b));
  const [spells, held] = [spellsOf(doc).toSorted(byName), concentrationOf(doc)];
  return {
    talents: talents.map(({ _id: id, name, img, system }) => {
      const progress = say("PRIMROSE.Talent.Progress", { spent: system.training, needed: XP_TO_MASTER });
      const marks = Array.from({ length: XP_TO_MASTER }, (_, index) => index < system.training);
      return { ...system, id, name, img, training: isInTraining(doc, system) && { progress, marks } };
    }),
    spells: spells.map(({ _id: id, name, img, system }) => ({ ...system, id, name, img, isHeld: id === held?._id })),
    castingBar: spells.length > 0 && barToCasting(doc),
  };
}
