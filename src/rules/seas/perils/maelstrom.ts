import { show } from "../../common/announcement.ts";
import { mortalOf, viewOf, type Strength, type View } from "../../common/hazards.ts";
import { totalOf } from "../../common/parts.ts";
import type { Play } from "../../common/play.ts";
import { say, type Text } from "../../common/text.ts";
import type { Doc, Ref } from "../../common/world.ts";
import { helmOf } from "../crew.ts";
import type { Peril } from "../peril.ts";
import { shipIn, type Ship } from "../ship.ts";
import { fateOf } from "./odds.ts";

export const MAELSTROM_ICON = "systems/primrose/icons/vortex.svg";

/** For the unnamed hands, and for anyone whose game gives her no Strength. */
const ORDINARY_STRENGTH = 10;

export type Struggle = Ship["maelstrom"];

/** `who` is absent when nobody able has the helm. */
export type Helm = { who: Doc | undefined; name: Text; strength: number } & Strength;

export function helmAt(view: View, ship: Ref): Helm {
  const who = helmOf(view, ship);
  const own = who && mortalOf(view, who)?.strength(who, view.world.time);
  const { score, modifiers: all, rule }: Strength = own ?? { score: ORDINARY_STRENGTH, modifiers: [] };
  const modifiers = all.filter(({ value }) => value);
  const strength = score + totalOf(modifiers);
  return { who, name: who?.name ?? say("PRIMROSE.Maelstrom.TheCrew"), score, modifiers, rule, strength };
}

/** It follows the totals, so that a GM's edit of them counts. A `doomed` vessel waits for the GM's word. */
export function standingOf({ maelstrom }: Ship): Struggle["stage"] | "doomed" {
  if (maelstrom.stage !== "caught") return maelstrom.stage;
  const fate = fateOf(maelstrom);
  return fate === "destroyed" ? "doomed" : fate;
}

export function setStruggle(play: Play, { uuid }: Ref, fields: Partial<Struggle>): void {
  play.draft.setAll(uuid, "maelstrom", fields);
}

/** With new totals. */
export function beginStage(play: Play, ship: Ref, stage: Struggle["stage"]): void {
  setStruggle(play, ship, { stage, pull: 0, escape: 0, hours: 0, until: play.draft.time });
}

export const maelstrom: Peril = {
  enter(play, ship) {
    beginStage(play, ship, "brink");
    const values = { helm: helmAt(viewOf(play), ship).name, name: ship.name };
    const [label, text] = [say("PRIMROSE.Maelstrom.Standing.brink"), say("PRIMROSE.Maelstrom.Summons", values)];
    show(play, { type: "outcome", tone: "mixed", label, text });
  },
  leave(play, ship) {
    beginStage(play, ship, "");
  },
  holdsBack(_view, doc) {
    const ship = shipIn(doc);
    const standing = ship && standingOf(ship);
    return standing && standing !== "free"
      ? say(`PRIMROSE.Maelstrom.Holds.${standing}`, { name: doc.name })
      : undefined;
  },
};
