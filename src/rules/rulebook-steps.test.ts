/** Plays every procedure that made-up input can start, with its answers, skips, closings and undos, and examines each step. */
import * as v from "valibot";
import { beforeAll, describe, expect, it } from "vitest";
import { requestSchema, stepIdOf } from "../ledger/orders.ts";
import type { Plan } from "../ledger/records.ts";
import { touchedBy } from "./common/changes.ts";
import { filledIn } from "./common/testing/content.ts";
import { rulebook } from "./rulebook.ts";
import { oneWorld, type OneWorld } from "./testing/one-world.ts";
import { asSent, RandomPlay, type Legal } from "./testing/random-play.ts";
import { forged, isClear, refusalOf } from "./testing/refusals.ts";
import { spoiled } from "./testing/samples.ts";

const SEEDS = [1, 2, 3, 4];

/** What the rules let a player's step take from someone else's character. */
const MAY_TAKE = ["old-school.restTheNight: quantity"];

const steps: { procedure: string; type: string; spareWrites: number; taken: string[] }[] = [];
const refusals = { stranger: [], rival: [], malformed: [], unclear: [] };

/** The actors, Items and clock that a step changes, and its home. Its card is not among them. */
function documentsIn({ action, step }: Plan): number {
  const items = step.changes.flatMap((change) => {
    const id = change.item?._id ?? change.within?.id;
    return id ? touchedBy(change).map((uuid) => `${uuid} ${id}`) : [];
  });
  const clock = step.changes.some(({ op }) => op === "setClock") ? ["clock"] : [];
  return new Set([action.home.uuid, ...step.changes.flatMap(touchedBy), ...items, ...clock]).size;
}

/** Coins, Items and held cards that a player's start would take from the other player. */
function takenBy({ table }: OneWorld, { user, plan: { step } }: Legal): string[] {
  const isAnothers = (uuid: string) => table.server.state.actors[uuid]?.owners.some((id) => id !== user.viewer.id);
  const isHers = (uuid: string) => table.server.state.actors[uuid]?.owners.includes(user.viewer.id);
  return (user.viewer.isGM || step.type !== "start" ? [] : step.changes).flatMap(({ op, uuid, path, by, entry }) => {
    if (path === "cards") return op === "removeEntry" && entry.holder && !isHers(entry.holder) ? ["card"] : [];
    if (isHers(uuid) || !isAnothers(uuid)) return [];
    if (op === "deleteItem" || op === "moveItem") return ["quantity"];
    return by < 0 && /^(coins|gold|quantity)/.test(path) ? [path] : [];
  });
}

/** Before an answer, skip, closing or undo is sent, it is tried by those with no right to it, and spoiled. */
async function abuse({ table, ann, bo, cy }: OneWorld, { user, order }: Legal): Promise<void> {
  refusals.stranger.push([order.type, await forged(table, cy, order)]);
  const rival = user === ann ? bo : ann;
  if (order.type === "answer" && !table.server.state.actors[order.chooser]?.owners.includes(rival.viewer.id)) {
    refusals.rival.push(await forged(table, rival, order));
  }
  const paper =
    asSent(spoiled({ order, throws: [], confirmed: true, sent: 0 }, (limit) => table.random(limit))) ?? null;
  if (v.is(requestSchema, paper)) return;
  const send = () => user.writeDesk("requests", stepIdOf(order), JSON.stringify(paper));
  refusals.malformed.push([order.type, await refusalOf(table, user, send)]);
}

async function playThrough(world: OneWorld): Promise<void> {
  const { table, gm } = world;
  const play = new RandomPlay(world);
  for await (const legal of play.everything()) {
    const { user, order } = legal;
    if (order.type !== "start") await abuse(world, legal);
    const taken = takenBy(world, legal);
    table.writes.length = 0;
    if ((await user.send(order)) !== "done") continue;
    // The writer's dice may have fallen otherwise than those of the try.
    const action = gm.tab.ledger.context.archive.action(order.home, order.action);
    const step = action?.steps.at(-1) ?? legal.plan.step;
    const spareWrites = table.writes.length - documentsIn({ ...legal.plan, step });
    steps.push({ procedure: legal.plan.action.procedure, type: order.type, spareWrites, taken });
    for (const doc of step.touches.flatMap((ref) => table.doc(ref) ?? [])) filledIn(doc.type, doc.system);
  }
  refusals.unclear.push(...play.refusals.filter((reason) => !isClear(reason)), ...table.faults);
}

beforeAll(async () => {
  for (const seed of SEEDS) await playThrough(oneWorld(seed));
}, 120_000);

describe("random play over the whole rulebook", () => {
  it("reaches every subject, every type of order and most procedures", () => {
    const subjectsOf = (ids: string[]) => new Set(ids.map((id) => id.split(".")[0]));
    const played = [...new Set(steps.map(({ procedure }) => procedure))];
    expect(subjectsOf(played)).toEqual(subjectsOf(rulebook.procedures.map(({ id }) => id)));
    expect(new Set(steps.map(({ type }) => type))).toEqual(new Set(["start", "answer", "skip", "close", "undo"]));
    expect(played.length).toBeGreaterThan(0.6 * rulebook.procedures.length);
  });

  it("makes at most n + 4 writes in a step on n documents, counting its card and the desks", () => {
    expect(steps.filter(({ spareWrites }) => spareWrites > 4)).toEqual([]);
  });

  it("never lets a player take another's coins, Items or cards", () => {
    const takings = steps.flatMap(({ procedure, taken }) => taken.map((what) => `${procedure}: ${what}`));
    expect(takings.filter((taking) => !MAY_TAKE.includes(taking))).toEqual([]);
  });

  it.each([
    ["answer", "NotYourChoice"],
    ["skip", "GMOnly"],
    ["close", "GMOnly"],
    ["undo", "UndoNotYours"],
  ])("refuses each %s to a stranger, and when it is malformed", (type, reason) => {
    const keysIn = (tries) => new Set(tries.flatMap(([tried, told]) => (tried === type ? [told.split("(")[0]] : [])));
    expect(keysIn(refusals.stranger)).toEqual(new Set([`Refused.${reason}`]));
    expect(keysIn(refusals.malformed)).toEqual(new Set(["Refused.BadInput"]));
  });

  it("refuses each answer to the other player", () => {
    expect(new Set(refusals.rival.map((told) => told.split("(")[0]))).toEqual(new Set(["Refused.NotYourChoice"]));
  });

  it("gives a clear reason for every refusal", () => {
    expect(refusals.unclear).toEqual([]);
  });
});
