import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { rulebook } from "../rulebook.ts";
import { ADVENTURER } from "../tarot/adventurer.ts";
import { CARDS, DECKS } from "../tarot/cards.ts";
import { discardsOf, leftIn } from "../tarot/decks.ts";
import { ADA, BEA, THE_TABLE } from "../tarot/testing/guild.ts";
import { orderDrink } from "./drinks.ts";
import { startNight } from "./hours.ts";
import { crewIn, nightIn } from "./night.ts";
import { pubAt, pubsIn } from "./pub.ts";
import { sobrietyOf } from "./sobriety.ts";
import { town } from "./testing/evening.ts";
import { rehearsal } from "./testing/rehearsal.ts";
import { leadCrew, turnsTo } from "./travel.ts";
import { playTurn, SOBRIETY_TESTS } from "./turn.ts";

/** Under each of the two settings. */
const NIGHTS = 500;
const MOST_TURNS = 100;
const TURNS_IN_A_PUB = 4;

/** The crew moves on together every few Turns, and each buys a drink at random whenever her glass is empty. */
async function playNight(game, crew) {
  const pick = (options) => options[game.table.random(options.length)];
  const answer = ({ options }) =>
    options.some(({ id }) => id === "push") ? "push" : (options.find(({ id }) => id === "vomit") ?? pick(options)).id;
  const { world, start } = rehearsal(game, answer);
  await start(startNight, THE_TABLE, { crew: crew.map(({ uuid }) => uuid), pub: pick(pubsIn(world))._id });

  for (let stayed = 0; nightIn(world).isOn && nightIn(world).turns < MOST_TURNS;) {
    const [leader] = crewIn(world);
    if (!leader.to && stayed++ === TURNS_IN_A_PUB) {
      await start(leadCrew, THE_TABLE, {
        pub: pick(pubsIn(world).filter(({ _id }) => turnsTo(world, leader, _id)))._id,
      });
      stayed = 0;
    }
    for (const mate of crewIn(world).filter(({ to, gulps }) => !to && !gulps)) {
      await start(orderDrink, mate, { drink: pick(pubAt(world, mate.at).system.drinks).id });
    }
    await start(playTurn, THE_TABLE);
  }
  return world;
}

it.each([
  ["gutter", "When the Drinks Gutter"],
  ["everyTurn", "Every Turn"],
])(
  "plays 500 nights to closing with tests on %s, and ends as the manual says",
  { timeout: 120_000 },
  async (setting, label) => {
    const game = await town(9);
    game.table.settings[SOBRIETY_TESTS] = setting;
    const others = [2, 3].map((swords) => game.add(`Swords ${swords}`, ADVENTURER, { attributes: { swords } }));
    const crew = [BEA, ...others, ADA];
    for (const who of crew) game.table.edit(who, { gold: 1_000 });
    game.table.reseed(9);
    const counts = { nights: 0, blackouts: crew.map(() => 0) };

    for (let night = 0; night < NIGHTS; night++) {
      const world = await playNight(game, crew);
      const { isOn, closes } = nightIn(world);
      const cards = DECKS.flatMap((deck) => [...leftIn(world, deck), ...discardsOf(world, deck).map(({ id }) => id)]);
      expect([isOn, world.time, cards.sort().join()]).toEqual([
        false,
        closes,
        [...CARDS.minor, ...CARDS.major].sort().join(),
      ]);
      const out = crew.map(({ uuid }) => sobrietyOf({ rulebook }, world.read(uuid)) === "blackout");
      counts.nights += Number(out.includes(true));
      out.forEach((isOut, index) => (counts.blackouts[index] += Number(isOut)));
    }

    const shares = [counts.nights, ...counts.blackouts].map((count) => `${Math.round((100 * count) / NIGHTS)}%`);
    const manual = readFileSync(new URL("../../../docs/pubcrawl.md", import.meta.url), "utf8");
    const stated = manual.split("\n").find((line) => line.startsWith(`| ${label} `));
    expect(stated?.match(/\d+%/g)).toEqual(shares);
  },
);
