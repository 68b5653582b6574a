import fc from "fast-check";
import { expect, test as it } from "vitest";
import type { Pointer } from "../../../ledger/testing/user.ts";
import { CARDS, DECKS, deckOf, SUITS } from "../cards.ts";
import { cardsOut, leftIn } from "../decks.ts";
import { test } from "../fate-tests.ts";
import { drawCard, shuffleDeck } from "../free-draws.ts";
import { ids } from "../testing/fight.ts";
import { ADA, BEA, GHOUL, guild, shipped, THE_TABLE } from "../testing/guild.ts";
import { procedureFor } from "./act.ts";
import { ACTIONS } from "./actions.ts";
import { faceDownOf } from "./face-down.ts";
import { discard, mulligan, playFreely, stunFighter, takeCards } from "./free-cards.ts";
import { deckFor } from "./hands.ts";
import { initiativeOf, isShown, layInitiative } from "./initiative.ts";
import { obstacleToAction } from "./legality.ts";
import { waysOf } from "./move.ts";
import { beginChallenge, changeRoster, endChallenge } from "./roster.ts";
import { callNext, nextRound, uncalled, withoutInitiative } from "./rounds.ts";
import { sightOf } from "./sight.ts";
import { challengeIn, figuresIn, handOf } from "./state.ts";

const [GAMES, STEPS] = [10, 70];

function expectSound(world) {
  const [out, figures] = [cardsOut(world), figuresIn(world)];
  const everywhere = [...out.map(({ id }) => id), ...DECKS.flatMap((deck) => leftIn(world, deck))];
  expect(everywhere.sort()).toEqual([...CARDS.minor, ...CARDS.major].sort());

  const held = out.filter(({ place }) => place !== "discard");
  if (!challengeIn(world)) expect(held).toEqual([]);
  for (const { id, place, holder } of held) {
    if (place === "hand") expect(deckOf(id)).toBe(deckFor(holder));
    if (place === "faceDown") expect(figures.filter((each) => faceDownOf(world, each)?.id === id)).toHaveLength(1);
  }
  const seen = JSON.stringify(figures.map((figure) => sightOf(world, figure, false)));
  const secret = held.filter(({ id, place }) => place !== "initiative" || !isShown(world, id));
  expect(secret.filter(({ id }) => seen.includes(`/${id}.svg`))).toEqual([]);
}

async function playAtRandom(seed: number, tally: Set<string>) {
  const { table, world, gm, ann, bo, add, give } = guild(seed);
  const rat = add("Rat", "denizen", { health: { value: 9, max: 9 } });
  give(ADA, shipped("axe", { at: "hand" }), shipped("light-shield", { at: "hand" }));
  give(BEA, shipped("crossbow", { at: "hand" }), shipped("dagger", { at: "hand" }), shipped("bolts"));
  const any = (list) => list[table.random(list.length)];
  const some = (list) => list.filter(() => table.random(4));
  const userOf = ({ uuid }) => ({ [ADA.uuid]: ann, [BEA.uuid]: bo })[uuid] ?? gm;
  const roster = () => ({ guild: ids(...some([ADA, BEA])), foes: ids(...some([GHOUL, rat])) });
  const taken: Pointer[] = [];
  const start = async (user, procedure, home, input = {}) => {
    const at = await user.start(procedure, home, input);
    if (at.result === "done") taken.push(at);
    return at.result;
  };
  const withCard = (among, step) => () => {
    const by = any(among(world));
    const card = by && any([...handOf(world, by.hand), faceDownOf(world, by)].filter(Boolean))?.id;
    return (
      card && step(by, card, (procedure, input = {}) => start(userOf(by.doc), procedure, by.doc, { card, ...input }))
    );
  };
  const onward = () => {
    const { call, round } = challengeIn(world);
    return uncalled(world).length
      ? start(gm, callNext, THE_TABLE, { after: call })
      : start(gm, nextRound, THE_TABLE, { after: round });
  };

  const anyTime = {
    test: () => start(ann, test, ADA, { suit: any(SUITS) }),
    draw: () => start(gm, drawCard, THE_TABLE, { deck: any(DECKS) }),
    shuffle: () => start(gm, shuffleDeck, THE_TABLE, { deck: any(DECKS) }),
    answer() {
      const at = taken.findLast((each) => gm.card(each).places.length);
      const { action, places } = at ? gm.card(at) : { places: [] };
      const [{ place, chooser } = {}] = places;
      const answer = place && {
        place: place.id,
        attempt: place.attempt,
        chooser: chooser.uuid,
        option: any(place.choice.options).id,
      };
      return answer && gm.send({ type: "answer", home: at.home, action: action.id, values: {}, ...answer });
    },
    undo() {
      const at = any(taken.slice(-any([1, 3, 20])));
      return at && gm.card(at).undo && gm.undo(at, any([0, -1]));
    },
  };
  const inChallenge = {
    lay: withCard(withoutInitiative, (by, _, send) =>
      send(layInitiative, { sharedWith: by.hand === "gm" ? some(ids(GHOUL, rat)) : [] }),
    ),
    act: withCard(figuresIn, (by, card, send) => {
      const bid = { by, card, withFool: handOf(world, by.hand).some(({ id }) => id === "major-0") };
      const open = ACTIONS.flatMap((action) =>
        waysOf(world, by, action)
          .slice(0, 2)
          .filter((way) => !obstacleToAction(world, bid, action, way))
          .map((way) => ({ action, way })),
      );
      const { action, way } =
        any([...open, ...open.filter(({ action }) => action.aim || action.told === "secret")]) ?? {};
      const targets = [any(figuresIn(world).filter(({ id }) => id !== by.id))?.id ?? by.id];
      return action && send(procedureFor(action), { action: action.id, way: way.id, targets, withFool: bid.withFool });
    }),
    onward,
    free: withCard(figuresIn, (_by, _card, send) => send(any([discard, playFreely, takeCards]))),
    meddle: () =>
      any([
        () => start(gm, mulligan, THE_TABLE),
        () => start(gm, stunFighter, any([ADA, rat])),
        () => start(gm, changeRoster, THE_TABLE, roster()),
        () => start(gm, endChallenge, THE_TABLE),
      ])(),
  };
  const steps = { ...anyTime, ...inChallenge, begin: () => start(gm, beginChallenge, THE_TABLE, roster()) };

  function likelySteps() {
    const usual = [...Object.keys(anyTime), "undo"];
    if (!challengeIn(world)) return [...usual, ...Array(6).fill("begin")];
    const due = challengeIn(world).call ? "act" : withoutInitiative(world).length ? "lay" : "onward";
    return [...usual, ...Object.keys(inChallenge), ...Array(9).fill(due)];
  }
  for (let step = 0; step < STEPS; step++) {
    const name = any(likelySteps());
    if ((await steps[name]()) === "done") tally.add(name);
    expectSound(world);
  }

  // Whatever has happened, the GM's one button reaches the next round, and she can end it.
  const round = challengeIn(world)?.round;
  for (let presses = 0; round && challengeIn(world).round === round; presses++) {
    expect([await onward(), presses <= 4]).toEqual(["done", true]);
  }
  expect(figuresIn(world).filter((each) => initiativeOf(world, each))).toEqual([]);
  if (round) expect(await start(gm, endChallenge, THE_TABLE)).toBe("done");
  expectSound(world);
  expect(table.faults).toEqual([]);
}

it(
  "all 78 cards stay each in one place, secrets stay hidden, and no Challenge sticks",
  { timeout: 60_000 },
  async () => {
    const tally = new Set<string>();
    await fc.assert(
      fc.asyncProperty(fc.noShrink(fc.integer({ min: 1 })), (seed) => playAtRandom(seed, tally)),
      { seed: 78, numRuns: GAMES },
    );
    expect([...tally].sort().join(" ")).toBe("act answer begin draw free lay meddle onward shuffle test undo");
  },
);
