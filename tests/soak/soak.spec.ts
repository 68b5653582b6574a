import { writeFileSync } from "node:fs";
import { expect, test, type Seat, type Table } from "../support/fixtures.ts";
import { Chance } from "./chance.ts";
import { HAUNTS } from "./haunts.ts";
import { MISHAPS } from "./mishaps.ts";
import { Room } from "./room.ts";
import { Soak } from "./soak.ts";
import { byProcedure, bySubject } from "./tally.ts";
import { soakWorld } from "./world.ts";

const SHORT = { seed: 1, actions: 50, players: 2, mishapEvery: 10 };

/** `npm run soak` sets this. */
const asked = process.env.PRIMROSE_SOAK;
const { seed, actions, players, mishapEvery } = { ...SHORT, ...JSON.parse(asked ?? "{}") };
const PLAYERS = Array.from({ length: players }, (_, index) => `Player ${index + 1}`);

test.use({ world: soakWorld(PLAYERS), host: { seed } });

/** All that a seat knows of the world, and the state in which she is shown each recent card that everyone can see. */
function stateAt(seat: Seat) {
  return seat.run(`return {
    time: game.time.worldTime,
    actors: Object.fromEntries(game.actors.map((actor) => [actor.id, actor.toObject()])),
    desks: Object.fromEntries(game.users.map((user) => [user.name, user.flags.primrose])),
    cards: game.messages.contents.slice(-100).filter(({ whisper }) => !whisper.length).map(({ id }) =>
      [id, document.querySelector('[data-message-id="' + id + '"] .primrose-card')?.dataset.state]),
  }`);
}

async function expectAllIsWell(table: Table, room: Room, { audit }: Soak): Promise<void> {
  const findings = () => {
    audit.follow(table.writes);
    return audit.findings(table.world);
  };
  await expect.poll(findings, "What the audit found").toEqual([]);
  await table.settled();
  expect(findings()).toEqual([]);

  // A seat that has just loaded the world shows what the server has stored.
  const [fresh, ...others] = room.seats.toReversed();
  await room.reload(fresh);
  await table.settled();
  const stored = await stateAt(fresh);
  expect(stored.cards.filter(([, state]) => !state || state === "unfinished")).toEqual([]);
  for (const seat of others) await expect.poll(() => stateAt(seat), `What ${seat.name} has`).toEqual(stored);
}

test(`a table survives ${actions} random actions and every mishap, from the seed ${seed}`, async ({ table }) => {
  test.setTimeout(180_000 + actions * 3000);
  const room = new Room(table, new Chance(seed), PLAYERS);
  for (const name of room.absent) await room.admit(name);
  await table.settled();
  room.founders = await room.gms[0].run("return game.actors.map((actor) => actor.toObject())");

  const soak = new Soak(room);
  try {
    await soak.play(actions, mishapEvery);
    await expectAllIsWell(table, room, soak);
  } catch (error) {
    console.log([`The soak failed, from the seed ${seed}. Its last actions:`, ...soak.log.slice(-30)].join("\n  "));
    await room.reveal();
    throw error;
  } finally {
    writeFileSync(test.info().outputPath("actions.log"), soak.log.join("\n"));
    if (asked) {
      console.table(bySubject(soak.audit));
      console.table(soak.mishaps);
      const started = byProcedure(soak.audit);
      console.log(`${started.length} procedures: ${started.map((row) => row.join(" ")).join(", ")}`);
    }
  }
  if (actions < SHORT.actions) return;
  expect(Object.keys(bySubject(soak.audit))).toEqual(expect.arrayContaining(Object.keys(HAUNTS)));
  expect(Object.keys(soak.mishaps)).toEqual(expect.arrayContaining(Object.keys(MISHAPS)));
});
