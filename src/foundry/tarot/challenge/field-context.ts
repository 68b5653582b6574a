import { viewHistory, type HistoryLine } from "../../../ledger/history-view.ts";
import { mortalOf } from "../../../rules/common/hazards.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import { tableIn, type Doc } from "../../../rules/common/world.ts";
import { hitPointsOf } from "../../../rules/crossovers/combatants.ts";
import {
  adventurerOf,
  conditionName,
  CONDITIONS,
  denizenOf,
  isDown,
  personOf,
} from "../../../rules/tarot/adventurer.ts";
import { initiativeOf } from "../../../rules/tarot/challenge/initiative.ts";
import { hasTurn } from "../../../rules/tarot/challenge/legality.ts";
import { engagedWith, MAX_ZONE, TRACKED } from "../../../rules/tarot/challenge/positions.ts";
import { namesOfFigures, uncalled, withoutInitiative } from "../../../rules/tarot/challenge/rounds.ts";
import { sightOf } from "../../../rules/tarot/challenge/sight.ts";
import {
  figuresIn,
  GM_HAND,
  isAble,
  SIDES,
  type Challenge,
  type Figure,
} from "../../../rules/tarot/challenge/state.ts";
import { effectName, effectsOf } from "../../../rules/tarot/effects.ts";
import { ledger, viewer } from "../../common/ledger/connection.ts";
import { store } from "../../common/ledger/store.ts";
import { mayPlay, type Selection } from "./selection.ts";

/** For a fighter of another game. Only the GM sees hit points. */
function foreignVitals(doc: Doc): Text[] {
  const hp = game.user.isGM ? hitPointsOf(doc) : undefined;
  const told = mortalOf(ledger().context, doc)?.vitals(doc) ?? [];
  return hp ? [say("PRIMROSE.Crew.HitPoints", { value: hp.value, max: hp.max }), ...told] : told;
}

function tagsOf(figure: Figure): Text[] {
  const { doc, stuns } = figure;
  const [conditions, engaged] = [adventurerOf(doc)?.conditions, engagedWith(store, figure)];
  const marked = CONDITIONS.filter((each) => (conditions ? conditions[each] : each === "deathsDoor" && isDown(doc)));
  return [
    ...(personOf(doc) ? marked.map(conditionName) : foreignVitals(doc)),
    ...effectsOf(doc).map(({ id }) => effectName(id)),
    ...(stuns ? [say("PRIMROSE.Challenge.Tag.Stunned")] : []),
    ...(engaged.length ? [say("PRIMROSE.Challenge.Tag.Engaged", { names: namesOfFigures(engaged) })] : []),
  ];
}

function stateOf(figure: Figure): string {
  if (!isAble(figure)) return "out";
  if (hasTurn(store, figure)) return "turn";
  if (figure.calledAt) return "done";
  return initiativeOf(store, figure) ? "waiting" : "choosing";
}

function fighterContexts(figures: Figure[], selection: Selection): object[] {
  const [playing, targets] = [selection.fighter?.id, selection.targets.map(({ id }) => id)];
  const hasSeveral = figuresIn(store).filter(mayPlay).length > 1 || !playing;
  return figures.map((figure) => {
    const { id, doc, zone } = figure;
    const { hand, ...cards } = sightOf(store, figure, selection.maySee(figure));
    const denizen = game.user.isGM ? denizenOf(doc) : undefined;
    const state = stateOf(figure);
    return {
      ...cards,
      id,
      zone,
      state,
      name: doc.name,
      img: doc.img,
      stateName: say(`PRIMROSE.Challenge.State.${state}`),
      tags: tagsOf(figure),
      held: figure.hand === GM_HAND ? undefined : say("PRIMROSE.Challenge.Held", { count: hand.length }),
      vitals: denizen && { health: denizen.health.value, defense: denizen.defense.value },
      isTarget: targets.includes(id),
      isPlaying: id === playing,
      isHers: mayPlay(figure),
      mayPick: hasSeveral && mayPlay(figure),
    };
  });
}

function statusOf({ call }: Challenge): Text {
  const [idle, due] = [withoutInitiative(store), figuresIn(store).filter((each) => stateOf(each) === "turn")];
  if (due.length) return say("PRIMROSE.Challenge.Status.Turn", { names: namesOfFigures(due) });
  if (call) return say("PRIMROSE.Challenge.Status.Minor");
  return idle.length
    ? say("PRIMROSE.Challenge.Status.Laying", { names: namesOfFigures(idle) })
    : say("PRIMROSE.Challenge.Status.Ready");
}

/** The newest step that changed the Table and still stands. */
export function latestStep(): HistoryLine | undefined {
  const table = tableIn(store);
  return table && viewHistory(ledger().context, viewer(), table.uuid).find(({ type }) => type === "step");
}

/** What everyone has before her: the count, and both sides. */
export function fieldContext(challenge: Challenge, selection: Selection): object {
  const { round, count, call, zones } = challenge;
  const isOver = call > 0 && !uncalled(store).length;
  return {
    round,
    count,
    call,
    zones,
    isOver,
    maxZone: MAX_ZONE,
    status: statusOf(challenge),
    toggles: TRACKED.map((what) => ({ what, label: `PRIMROSE.Challenge.Track.${what}`, isOn: challenge[what] })),
    sides: SIDES.toReversed().map((side) => ({
      side,
      label: `PRIMROSE.Challenge.Side.${side}`,
      fighters: fighterContexts(
        figuresIn(store).filter((each) => each.side === side),
        selection,
      ),
    })),
  };
}
