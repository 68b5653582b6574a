import { say, signed, type Text } from "../../../rules/common/text.ts";
import { adventurerOf, personOf } from "../../../rules/tarot/adventurer.ts";
import { cardName, FOOL, suitName, SUITS } from "../../../rules/tarot/cards.ts";
import { nameWithWay } from "../../../rules/tarot/challenge/act.ts";
import { actionById, ACTIONS, VIGILANCE } from "../../../rules/tarot/challenge/actions.ts";
import { gmHandLines, isGreaterDoom, kindOf, mayMulligan } from "../../../rules/tarot/challenge/gm-hand.ts";
import { handSize, stunObstacle } from "../../../rules/tarot/challenge/hands.ts";
import { groupOf, initiativeOf, mayLayInitiative } from "../../../rules/tarot/challenge/initiative.ts";
import { hasTurn, obstacleToAction, timingOf, type Bid } from "../../../rules/tarot/challenge/legality.ts";
import { actionName, waysOf, type Action, type Way } from "../../../rules/tarot/challenge/move.ts";
import { engagedWith } from "../../../rules/tarot/challenge/positions.ts";
import { withoutInitiative } from "../../../rules/tarot/challenge/rounds.ts";
import { sightOf } from "../../../rules/tarot/challenge/sight.ts";
import { challengeIn, GM_HAND, handOf, isAble, type Figure } from "../../../rules/tarot/challenge/state.ts";
import { store } from "../../common/ledger/store.ts";
import { hasRealDeck } from "../fate/feature.ts";
import type { Selection } from "./selection.ts";

/** One button that stands for these ways: it takes the only one, or opens the list. */
function button(bid: Bid, action: Action, ways: Way[], label: Text): object {
  const obstacles = ways.map((way) => obstacleToAction(store, bid, action, way));
  const obstacle = obstacles.every(Boolean) ? obstacles[0] : undefined;
  const hint = obstacle ?? say(`PRIMROSE.Challenge.Hint.${action.id}`);
  return { id: action.id, way: ways[0]?.id, opens: ways.length > 1 && !obstacle, label, hint, isBarred: !!obstacle };
}

function buttonsFor(bid: Bid, action: Action): object[] {
  const ways = waysOf(store, bid.by, action);
  if (action.isSpread || ways.length === 1)
    return ways.map((way) => button(bid, action, [way], nameWithWay(action, way)));
  return ways.length ? [button(bid, action, ways, actionName(action))] : [];
}

function menuFor(bid: Bid, opened: Action | undefined): object {
  if (opened)
    return {
      opened: actionName(opened),
      asksCard: opened.id === "testFate" && hasRealDeck(),
      ways: waysOf(store, bid.by, opened).map((way) => button(bid, opened, [way], way.label)),
    };
  const timing = timingOf(store, bid);
  const attributes = timing === "turn" || timing === "fool" ? personOf(bid.by.doc)?.attributes : undefined;
  const columns = [...SUITS, undefined].map((suit) => ({
    suit,
    name: suit ? suitName(suit) : say("PRIMROSE.Challenge.AnySuit"),
    bonus: suit && attributes && signed(attributes[suit]),
    buttons: ACTIONS.filter((action) => action.suit === suit).flatMap((action) => buttonsFor(bid, action)),
  }));
  return { columns };
}

function extrasFor({ by, card }: Bid): object {
  const dooms = handOf(store, by.hand).filter(({ id }) => id !== card && isGreaterDoom(id));
  const mob = groupOf(store, by).filter((each) => !hasTurn(store, by) || hasTurn(store, each)).length;
  return {
    mayResolve: !!adventurerOf(by.doc)?.resolve.value,
    dooms: dooms.flatMap(({ id }) =>
      ["favor", "power"].map((use) => ({
        value: `${id} ${use}`,
        label: say(`PRIMROSE.Challenge.DoomFor.${use}`, { card: cardName({ id }) }),
      })),
    ),
    mobs: mob > 1 ? Array.from({ length: mob }, (_, index) => index + 1) : [],
  };
}

/** For her alone, for her kind, and for all who play from her hand and still have none. */
function initiativeButtons(by: Figure): object[] {
  const all = [by, ...withoutInitiative(store).filter(({ id, hand }) => hand === by.hand && id !== by.id)];
  const kin = all.filter(({ doc }) => kindOf(doc) === kindOf(by.doc));
  return Object.entries({ One: [by], Kind: kin, All: all })
    .filter(([, group], index, groups) => group.length > (groups[index - 1]?.[1].length ?? 0))
    .map(([key, group]) => ({
      label: say(`PRIMROSE.Challenge.Lay.${key}`, { name: by.doc.name, count: group.length }),
      sharedWith: group.map(({ id }) => id).join(" "),
    }));
}

function promptFor(by: Figure, bid: Bid | undefined): Text {
  const { name } = by.doc;
  const stunned = stunObstacle(store, by);
  if (!isAble(by)) return say("PRIMROSE.Challenge.Refused.Unable", { name });
  if (stunned) return stunned;
  if (bid?.card === FOOL) return say("PRIMROSE.Challenge.Prompt.fool");
  if (!bid && !handOf(store, by.hand).length)
    return say(hasRealDeck() ? "PRIMROSE.Challenge.Prompt.name" : "PRIMROSE.Challenge.Prompt.empty");
  const timing = timingOf(store, bid ?? { by, card: "", withFool: false });
  if (!initiativeOf(store, by) && (timing === "early" || !bid)) return say("PRIMROSE.Challenge.Prompt.lay", { name });
  if (timing === "turn" && by.hand === GM_HAND) return say("PRIMROSE.Challenge.Prompt.doom", { name });
  return say(`PRIMROSE.Challenge.Prompt.${timing === "fool" ? "turn" : timing}`, { name });
}

/** What she can do to her one target without a card. */
function targetContext(by: Figure, [target, ...others]: Figure[]): object | undefined {
  if (!target || others.length) return undefined;
  const isOther = target.id !== by.id;
  return {
    id: target.id,
    name: target.doc.name,
    mayEngage: isOther && challengeIn(store)?.engagement,
    isEngaged: engagedWith(store, by).some(({ id }) => id === target.id),
    mayShare: isOther && target.hand === by.hand && !!initiativeOf(store, target) && mayLayInitiative(store, by),
  };
}

/** Her hand, and what the raised card can do. */
export function trayContext(selection: Selection): object | undefined {
  const { fighter: by, bid } = selection;
  if (!by) return undefined;
  const { hand, faceDown, laidFor } = sightOf(store, by, true);
  const isLaid = !!bid && bid.card === faceDown?.id;
  const isPlayable = !!bid && bid.card !== FOOL && isAble(by) && !stunObstacle(store, by);
  const hasMenu = isPlayable && !!challengeIn(store)?.call && (!isLaid || by.laid.action === VIGILANCE.id);
  return {
    name: by.doc.name,
    prompt: promptFor(by, bid),
    cards: [...hand, ...(faceDown ? [{ ...faceDown, laidFor }] : [])].map((card) => ({
      ...card,
      isRaised: card.id === bid?.card || (card.id === FOOL && !!bid?.withFool),
    })),
    raised: bid?.card,
    lays: isPlayable && !isLaid && mayLayInitiative(store, by) ? initiativeButtons(by) : [],
    menu: hasMenu ? { ...menuFor(bid, actionById(selection.opened)), ...extrasFor(bid) } : undefined,
    target: targetContext(by, selection.targets),
    gmHand: by.hand === GM_HAND && {
      size: handSize(store, GM_HAND),
      lines: gmHandLines(store),
      mayMulligan: mayMulligan(store),
    },
    hasRealDeck: hasRealDeck(),
  };
}
