import { say } from "../../../rules/common/text.ts";
import { faceOf } from "../../../rules/tarot/cards.ts";
import { namesOfFigures } from "../../../rules/tarot/challenge/rounds.ts";
import type { Figure } from "../../../rules/tarot/challenge/state.ts";
import { keptItem } from "../../../rules/tarot/weapons/fittings.ts";
import { isDue } from "../../../rules/tarot/weapons/fuses.ts";
import { figuresInside, lingeringIn } from "../../../rules/tarot/weapons/lingering.ts";
import { store } from "../../common/ledger/store.ts";

/** The clouds and lit grenades of the Challenge, for someone who is playing that fighter. */
export function lingeringContext(fighter: Figure | undefined): object[] {
  return lingeringIn(store, "cloud", "fuse").map((entry) => {
    const [{ id, zone, value, round }, { name, img }] = [entry, keptItem(entry)];
    const [inside, isFuse] = [figuresInside(store, entry), entry.kind === "fuse"];
    return {
      id,
      name,
      img,
      zone,
      card: isFuse && faceOf({ id: entry.card, reversed: false }),
      state: isFuse
        ? say("PRIMROSE.Arms.Lingering.Fuse", { value, round: round + 1 })
        : say("PRIMROSE.Arms.Lingering.Cloud"),
      inside: inside.length
        ? say("PRIMROSE.Arms.Lingering.Inside", { names: namesOfFigures(inside) })
        : say("PRIMROSE.Arms.Lingering.Empty"),
      fighter: fighter && { name: fighter.doc.name, isInside: entry.inside.includes(fighter.id) },
      maySetOff: game.user.isGM && isFuse && isDue(store, entry),
      mayDisperse: game.user.isGM && !isFuse,
    };
  });
}
