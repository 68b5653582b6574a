/** What goes wrong at the table. Each strikes while steps are under way. */
import { setTimeout } from "node:timers/promises";
import type { Seat } from "../support/fixtures.ts";
import type { Room } from "./room.ts";

declare const game, Actor, ChatMessage, foundry;

/** `underWay` settles when the deeds of this round are over. Returns what happened, or nothing if it could not. */
export type Mishap = (room: Room, underWay: Promise<unknown>) => Promise<string | undefined>;

/** Lets a few of the round's writes land first. */
async function midStep(room: Room, underWay: Promise<unknown>): Promise<void> {
  const due = room.table.writes.length + 1 + room.chance.below(4);
  let isOver = false;
  void underWay.finally(() => (isOver = true));
  while (!isOver && room.table.writes.length < due) await setTimeout(2);
}

/** The writer is the likeliest, since she has the most to lose. */
function victim({ chance, gms, seats }: Room): Seat {
  return chance.below(2) && gms.length ? gms[0] : chance.pick(seats);
}

const reload: Mishap = async (room, underWay) => {
  const seat = victim(room);
  await midStep(room, underWay);
  await room.reload(seat);
  return seat.name;
};

const droppedConnection: Mishap = async (room, underWay) => {
  const seat = victim(room);
  await midStep(room, underWay);
  room.table.cutOff({ user: seat.name, afterWrites: 0 });
  await seat.run("monkey.loseLine()");
  await underWay;
  await room.reload(seat);
  return seat.name;
};

/** The writer goes, and sometimes the other GM too. They come back some rounds later. */
const gmLeaves: Mishap = async (room, underWay) => {
  const leaving = room.gms.slice(0, 1 + room.chance.below(2));
  await midStep(room, underWay);
  for (const seat of leaving) await room.leave(seat);
  return leaving.map(({ name }) => name).join(" and ") || undefined;
};

/** A newcomer like her takes her place, so that the table never runs out of characters. */
const deletedActor: Mishap = async (room, underWay) => {
  const gm = room.gms.at(-1);
  const { actors } = room.table.world;
  const doomed = room.chance.pick(actors.filter(({ type }) => !["table", "party", "ship"].includes(String(type))));
  const newcomer = room.founders.find(({ name }) => name === doomed.name);
  if (!gm) return undefined;
  // Foundry itself complains of a write that was already on its way to her.
  room.table.problems.tolerate(new RegExp(`Error notification: Actor\\.${doomed._id}\\S* does not exist`));
  await midStep(room, underWay);
  await gm.page.evaluate(
    async ([id, source]) => {
      await game.actors.get(id).delete();
      if (!source) return;
      const items = source.items.map((item) => ({ ...item, _id: foundry.utils.randomID() }));
      const actor = await Actor.implementation.create({ ...source, items });
      const scene = game.scenes.current;
      const orphans = scene.tokens.filter(({ actorId }) => actorId === id).map((token) => token.id);
      await scene.deleteEmbeddedDocuments("Token", orphans);
      await scene.createEmbeddedDocuments("Token", [{ name: actor.name, actorId: actor.id, actorLink: true }]);
    },
    [doomed._id, newcomer],
  );
  return String(doomed.name);
};

const clearedChat: Mishap = async (room, underWay) => {
  const gm = room.gms.at(-1);
  await midStep(room, underWay);
  await gm?.page.evaluate(async () => {
    await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id));
  });
  return gm?.name;
};

export const MISHAPS: Record<string, Mishap> = {
  reload,
  "dropped connection": droppedConnection,
  "GM leaves": gmLeaves,
  "deleted actor": deletedActor,
  "cleared chat": clearedChat,
};
