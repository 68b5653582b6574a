import { describe, expect, test, vi } from "vitest";
import { GMS_ONLY } from "../rules/common/audience.ts";
import { Archive } from "./archive.ts";
import { Survey } from "./survey.ts";
import { viewTableHistory } from "./table-history.ts";
import { ADA, asking, BEA, OGRE, pays } from "./testing/heroes.ts";
import { nightTable } from "./testing/nights.ts";
import { act } from "./testing/scripts.ts";
import { words } from "./testing/words.ts";

const offer = asking(ADA, { take: pays(ADA, 1) });
const noted = (text: string, audience?: typeof GMS_ONLY) => ({ notes: [{ text, audience }] });

function surveyed() {
  const kit = nightTable();
  const { context } = kit;
  const [survey, homes] = [new Survey(), context.world.actors().map(({ uuid }) => uuid)];
  const awaited = (from = context) => survey.awaited(from, homes).map(({ action }) => action.id);
  const history = (viewer = kit.gm.viewer, limit = 10) => viewTableHistory(context, viewer, { survey, homes }, limit);
  return { ...kit, survey, homes, awaited, history };
}

describe("what the table is waiting on", () => {
  test("is every awaited card, newest first, and follows the actors that it is told have changed", async () => {
    const { ann, bo, survey, awaited } = surveyed();
    const [first, second] = [await ann.start(act, ADA, offer), await bo.start(act, BEA, offer)];
    await ann.start(act, ADA, asking(ADA, { take: {} }, { standing: true }));
    expect(awaited()).toEqual([second.action, first.action]);

    await ann.choose(first, "take");
    survey.forget(ADA.uuid);
    expect(awaited()).toEqual([second.action]);
  });

  test("lists an invitation again when its reply, on another actor, is undone", async () => {
    const { gm, ann, survey, awaited } = surveyed();
    const asked = await gm.start(act, OGRE, { asks: [{ choosers: [ADA], invite: {} }] });
    const reply = await ann.accept(asked, ADA, act, {});
    expect(awaited()).toEqual([]);
    await gm.undo(reply);
    survey.forget(ADA.uuid);
    expect(awaited()).toEqual([asked.action]);
  });

  test("reads no records of those who have not played since the last night, and none twice", async () => {
    const { gm, ann, bo, endNight, context, awaited } = surveyed();
    await ann.start(act, ADA, offer);
    const spared = await gm.start(act, OGRE, offer);
    await endNight(spared);
    const fresh = await bo.start(act, BEA, offer);
    const archive = new Archive(context.world);
    const [list, lastStamp] = [vi.spyOn(archive, "list"), vi.spyOn(archive, "lastStamp")];

    expect(awaited({ ...context, archive })).toEqual([fresh.action, spared.action]);
    expect(list.mock.calls.map(([uuid]) => uuid)).not.toContain(ADA.uuid);
    vi.clearAllMocks();
    awaited({ ...context, archive });
    expect([list.mock.calls, lastStamp.mock.calls]).toEqual([[], []]);
  });
});

describe("the table's history", () => {
  test("interleaves everyone's steps, newest first, up to its limit", async () => {
    const { gm, ann, bo, history } = surveyed();
    await ann.start(act, ADA, noted("one"));
    await bo.start(act, BEA, noted("two"));
    await gm.undo(await ann.start(act, ADA, noted("three")));
    const lines = history(gm.viewer, 3).map(({ type, home, notes, undo }) => [
      type,
      home.name,
      notes.map(words),
      !!undo,
    ]);
    expect(lines).toEqual([
      ["undo", "Ada", ["three"], false],
      ["undone", "Ada", ["three"], false],
      ["step", "Bea", ["two"], true],
    ]);
  });

  test("shows blind and private steps, and secret notes, only to those entitled", async () => {
    const { gm, ann, bo, history } = surveyed();
    await ann.start(act, ADA, noted("blind"), { mode: "blind" });
    await ann.start(act, ADA, noted("hers"), { mode: "self" });
    await ann.start(act, ADA, noted("secret", GMS_ONLY));
    const seenBy = ({ viewer }) => history(viewer).map(({ notes }) => notes.join());
    expect([gm, ann, bo].map(seenBy)).toEqual([["secret", "blind"], ["", "hers"], [""]]);
  });
});
