import type { World } from "../../common/world.ts";
import { AUGMENT_ACTIONS } from "../augments/actions.ts";
import { suitName, SUITS } from "../cards.ts";
import { effectName, effectsOf } from "../effects.ts";
import { heldBy } from "./arms.ts";
import { attack, attackWays } from "./attack.ts";
import {
  avoid,
  banter,
  bidLore,
  fiction,
  incant,
  itemWays,
  loreWays,
  recover,
  run,
  spellWays,
  tryFate,
  useItem,
} from "./deeds.ts";
import { layFaceDown } from "./face-down.ts";
import { onTheGround, reload, stowedAt, takeInHand, unloadedWays } from "./gear-actions.ts";
import { setInitiative } from "./initiative.ts";
import { actionName, waysOf, type Action, type Way } from "./move.ts";
import { meleeWeaponsOf } from "./riposte.ts";
import { roughhouse, roughhouseWays } from "./roughhouse.ts";
import { GM_HAND, type Figure } from "./state.ts";
import { weaponHas } from "./weapon-traits.ts";

const PLAIN: Way = { id: "", label: "" };

function onlyIf(test: (by: Figure) => boolean): (by: Figure) => Way[] {
  return (by) => (test(by) ? [PLAIN] : []);
}

function riposteWays({ doc }: Figure): Way[] {
  const weapons = meleeWeaponsOf(doc);
  return weapons.length ? weapons.map(({ way, label }) => ({ id: way, label })) : [PLAIN];
}

function readiedWays(by: Figure, world: World): Way[] {
  const open = ACTIONS.filter(
    (action) => action.told !== "secret" && action !== POWER && waysOf(world, by, action).length,
  );
  return open.map((action) => ({ id: action.id, label: actionName(action) }));
}

const faceDown = { told: "secret", resolve: layFaceDown } as const;

/** Its way is the id of the action that she holds ready. */
export const VIGILANCE: Action = { id: "vigilance", ...faceDown, ways: readiedWays };

/** What only a greater doom pays for. */
export const POWER: Action = {
  id: "power",
  told: "chat",
  icon: "systems/primrose/icons/worm-mouth.svg",
  ways: onlyIf(({ hand }) => hand === GM_HAND),
  resolve: fiction,
};

/** Everything that a card can be played for, in the order that the window lists it. */
export const ACTIONS: Action[] = [
  { id: "attack", suit: "swords", told: "chat", aim: "one", ways: attackWays, isSpread: true, resolve: attack },
  { id: "riposte", suit: "swords", ...faceDown, ways: riposteWays },
  {
    id: "aim",
    suit: "swords",
    ...faceDown,
    ways: onlyIf(({ doc }) => heldBy(doc).some((item) => weaponHas(item, "mayAim"))),
  },

  { id: "avoid", suit: "pentacles", told: "chat", barredBy: ["root", "trip"], resolve: avoid },
  { id: "dash", suit: "pentacles", told: "chat", barredBy: ["root", "trip"], resolve: run },
  { id: "dodge", suit: "pentacles", ...faceDown, barredBy: ["root"] },
  { id: "roughhouse", suit: "pentacles", told: "chat", aim: "one", ways: roughhouseWays, resolve: roughhouse },

  { id: "aid", suit: "cups", ...faceDown, aim: "one" },
  { id: "command", suit: "cups", told: "chat", barredBy: ["silence"], resolve: fiction },
  { id: "pullFromPack", suit: "cups", told: "log", ways: stowedAt("pack"), resolve: takeInHand },
  {
    id: "useItem",
    suit: "cups",
    told: "chat",
    aim: "some",
    ways: itemWays,
    resolve: useItem,
  },

  { id: "banter", suit: "wands", told: "chat", aim: "one", barredBy: ["silence"], resolve: banter },
  {
    id: "incant",
    suit: "wands",
    told: "chat",
    aim: "some",
    barredBy: ["silence", "disrupt"],
    ways: spellWays,
    resolve: incant,
  },
  {
    id: "recover",
    suit: "wands",
    told: "log",
    ways: ({ doc }) => effectsOf(doc).map(({ id }) => ({ id, label: effectName(id) })),
    resolve: recover,
  },

  { id: "bidLore", told: "chat", ways: loreWays, resolve: bidLore },
  {
    id: "guard",
    told: "secret",
    ways: onlyIf(({ doc }) => heldBy(doc, "shield").length > 0),
    resolve(play, { by, card }) {
      setInitiative(play, by, card);
    },
  },
  { id: "move", told: "chat", barredBy: ["root", "trip"], resolve: run },
  { id: "pullFromBelt", told: "log", ways: stowedAt("belt"), resolve: takeInHand },
  { id: "pickUp", told: "log", ways: onTheGround, resolve: takeInHand },
  { id: "reload", told: "log", ways: unloadedWays, resolve: reload },
  { id: "testFate", told: "chat", ways: () => SUITS.map((id) => ({ id, label: suitName(id) })), resolve: tryFate },
  { id: "trivial", told: "chat", resolve: fiction },
  ...AUGMENT_ACTIONS,
  VIGILANCE,
  POWER,
];

export function actionById(id: string): Action | undefined {
  return ACTIONS.find((action) => action.id === id);
}
