import { show } from "../../common/announcement.ts";
import { assail } from "../../common/assaults.ts";
import { sendIntent } from "../../common/intents.ts";
import type { Play } from "../../common/play.ts";
import { say, type Text } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { personOf } from "../adventurer.ts";
import { harmOf, type Wounds } from "../wounds.ts";
import { showValue } from "./contest.ts";
import { turnOver } from "./face-down.ts";
import { armsOf, type Arm } from "./modes.ts";
import { setEngaged } from "./positions.ts";
import { figureIn, type Figure } from "./state.ts";
import { rulesOf, weaponHas } from "./weapon-traits.ts";

export function meleeWeaponsOf(doc: Doc): Arm[] {
  return armsOf(doc).filter((arm) => !weaponHas(arm, "isMissile") && !weaponHas(arm, "isMakeshift"));
}

/** Someone of another game may have a defence of her own still to make. */
export function inflict(play: Play, { doc }: Figure, cause: Text, wounds: Omit<Wounds, "cause">): void {
  const harm = harmOf({ cause, ...wounds });
  if (personOf(doc)) sendIntent(play, doc, harm);
  else assail(play, doc, { harm });
}

/**
 * Runs a melee action of that value, with the target's Riposte if she has laid one. A Riposte is struck in the same
 * breath as the action, so it lands even if she falls.
 */
export function underRiposte(play: Play, by: Figure, target: Figure, value: number, strike: () => void): void {
  const { doc, laid } = figureIn(play.draft, target.id) ?? target;
  const turned = turnOver(play, target.id, "riposte", "swords");
  const weapons = meleeWeaponsOf(doc);
  const weapon = weapons.find(({ way }) => way === laid.way) ?? weapons[0];
  const rules = rulesOf(weapon);
  const lands = !!turned && (turned.total > value || (turned.total === value && weaponHas(weapon, "winsTies")));
  const isStopped = lands && weaponHas(weapon, "interrupts");
  if (!isStopped) strike();
  if (!turned) return;

  const cause = say("PRIMROSE.Challenge.RiposteOf", { name: doc.name });
  showValue(play, [turned.card], turned.modifiers, cause);
  const label = say(lands ? "PRIMROSE.Challenge.Outcome.Riposted" : "PRIMROSE.Challenge.Outcome.NotRiposted");
  show(play, {
    type: "outcome",
    tone: lands ? "bad" : "mixed",
    label,
    text: isStopped ? say("PRIMROSE.Challenge.Outcome.Stopped") : "",
  });
  if (!lands) return;
  const blow = { by: target, target: by, weapon, isRanged: false, mob: 1 };
  const amount = Math.max(1, ...rules.map(({ riposteWounds = 1 }) => riposteWounds));
  inflict(play, by, cause, { amount, piercing: rules.some((rule) => rule.isPiercing?.(blow)) });
  setEngaged(play, by, target, true);
}
