import { stun } from "../challenge/hands.ts";
import { displace } from "../challenge/roughhouse.ts";
import type { WeaponRule } from "../challenge/weapon-traits.ts";
import type { Effect } from "../effects.ts";
import { castPlague } from "../plagues/cast.ts";
import type { Trait } from "../traits.ts";
import { cling, ignite } from "./fire.ts";
import { obstacleToThrow, throwGrenade, wearsHeadset } from "./grenades.ts";
import { closeModes, favorIfClose, fittedArms, modeAdding, modeWith, namedMode, wearFromLashing } from "./handling.ts";
import { afflict, askWhatIsMetal, askWhichObject, sapLore } from "./hits.ts";
import {
  magazineWay,
  obstacleIfEmpty,
  obstacleIfUnsupplied,
  ram,
  ramrodWay,
  refill,
  spendShot,
  spendSupply,
} from "./loading.ts";
import { obstacleIfNoPowder, spendPowder } from "./powder.ts";
import { warnIfOutOfReach } from "./range.ts";

function giving(effect: Effect): WeaponRule {
  return {
    onHit(play, { target, weapon }) {
      afflict(play, target, effect, weapon?.name);
    },
  };
}

function notching(count: number): WeaponRule {
  return {
    modes: (arm) => [modeAdding(arm, "object", "harmless")],
    onHit(play, blow) {
      askWhichObject(play, blow, count);
    },
  };
}

const countsShots: WeaponRule = { feedsItself: true, obstacle: obstacleIfEmpty, onUse: spendShot };

/** What these traits do, besides anything that `WEAPON_RULES` gives them. */
export const RANGED_RULES: Partial<Record<Trait, WeaponRule>> = {
  missile: { onAim: warnIfOutOfReach },
  scatter: { modes: closeModes, favors: favorIfClose },
  sidearm: { keepsGuard: true },
  club: { modes: (arm) => [modeWith(arm, "club", [])] },
  lash: { isMakeshift: true, modes: (arm) => [modeWith(arm, "lash", ["lash"])], onUse: wearFromLashing },
  mount: { parts: fittedArms },

  magazine: { ...countsShots, reloadWay: magazineWay, reload: refill },
  pouch: countsShots,
  powder: {
    feedsItself: true,
    obstacle: (by, weapon) => obstacleIfEmpty(by, weapon) ?? obstacleIfNoPowder(by, weapon),
    onUse(play, by, weapon) {
      spendShot(play, by, weapon);
      spendPowder(play, by);
    },
    reloadWay: ramrodWay,
    reload: ram,
  },
  singleCharge: {
    feedsItself: true,
    obstacle: ({ doc }, weapon) => obstacleIfUnsupplied(doc, weapon),
    onUse(play, { doc }, weapon) {
      spendSupply(play, doc, weapon);
    },
  },

  harmless: { wounds: () => 0 },
  ignites: { onHit: ignite },
  afterburn: { onHit: cling },
  roots: giving("root"),
  blinds: giving("blind"),
  deafens: giving("deafen"),
  knocksOut: giving("knockout"),
  trips: giving("trip"),
  silences: giving("silence"),
  shrouds: giving("shroud"),
  disrupts: giving("disrupt"),
  displaces: {
    onHit(play, { target, by }) {
      displace(play, target, by);
    },
  },
  stuns: {
    onHit(play, { target }) {
      stun(play, target.doc);
    },
  },
  sapsLore: { onHit: sapLore },
  maleficent: { afterHit: (play, { target }) => castPlague(play, target.doc) },
  stunSetting: { modes: (arm) => [namedMode(arm, "combat"), modeAdding(arm, "stun", "harmless", "stuns")] },
  attracts: {
    modes: (arm) => [namedMode(arm, "repel"), modeAdding(arm, "attract", "harmless")],
    onHit: askWhatIsMetal,
  },
  saws: notching(1),
  dissolves: notching(2),

  bomb: { use: throwGrenade, useObstacle: obstacleToThrow },
  teleports: { worksStowed: wearsHeadset },
};
