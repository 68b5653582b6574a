import { describe, expect, it } from "vitest";
import { ADA, BEA, CAT, GUARD, MULE } from "../testing/party.ts";
import { INTIMACY_SETTING } from "./mode.ts";
import { SEX_MOVES } from "./moves.ts";
import { shareScene } from "./rules.ts";
import { termId } from "./terms.ts";
import { AGREE, lovers } from "./testing/scenes.ts";

describe("consent to a scene", () => {
  it("is each player's own, and the GM's only for an NPC", async () => {
    const { gm, ann, bo, teach, start, bondsBetween } = lovers();
    teach(ADA, SEX_MOVES.amazon);
    const at = await start([BEA, GUARD]);
    expect(await gm.choose(at, AGREE, {}, BEA)).toBe("Refused.NotYourChoice(Bea)");
    expect(await ann.choose(at, AGREE, {}, BEA)).toBe("Refused.NotYourChoice(Bea)");
    expect(await ann.choose(at, AGREE, {}, GUARD)).toBe("Refused.NotYourChoice(Guard)");
    await gm.choose(at, AGREE, {}, GUARD);
    await ann.choose(at, AGREE);
    expect(bondsBetween(ADA, GUARD)).toEqual([0, 0]);
    await bo.choose(at, AGREE);
    expect(bondsBetween(ADA, GUARD)).toEqual([1, 1]);
  });

  it("is not the GM's to give or to skip for a player who has left", async () => {
    const { gm, ann, bo, teach, start, bondsBetween } = lovers();
    teach(ADA, SEX_MOVES.amazon);
    const at = await start([BEA]);
    bo.leave();
    await ann.choose(at, AGREE);
    expect(await gm.choose(at, AGREE, {}, BEA)).toBe("Refused.NotYourChoice(Bea)");
    await gm.skip(at);
    expect(bondsBetween(ADA, BEA)).toEqual([0, 0]);
  });

  it("can be withdrawn afterwards by anyone in it, and by no other player", async () => {
    const { bo, cy, teach, share, bondsBetween } = lovers();
    teach(ADA, SEX_MOVES.amazon);
    const at = await share([BEA]);
    expect(await cy.undo(at, 0)).toBe("Refused.UndoNotYours");
    expect(await bo.undo(at, 0)).toBe("done");
    expect(bondsBetween(ADA, BEA)).toEqual([0, 0]);
  });

  it("to being Broken is in her own answer, and the last to answer is not asked for it", async () => {
    const { ann, bo, teach, start, hurt } = lovers();
    teach(ADA, SEX_MOVES.banshee);
    bo.tab.confirms = false;
    const at = await start([BEA], { [termId("price", ADA, BEA)]: 5 });
    await ann.choose(at, "Intimacy.AgreeAndBreak(Ada)");
    expect(await bo.choose(at, "Intimacy.AgreeAndBreak(Ada)")).toBe("done");
    expect(hurt()).toEqual([5, 0, 0]);
  });

  it("does not stretch to a Break that the terms have come to mean since", async () => {
    const { ann, bo, teach, start, setHurt, hurt } = lovers();
    teach(ADA, SEX_MOVES.banshee);
    const at = await start([BEA], { [termId("price", ADA, BEA)]: 2 });
    await ann.choose(at, AGREE);
    setHurt(ADA, 3);
    expect(await bo.choose(at, AGREE)).toBe("Intimacy.Refused.Changed");
    expect(hurt()).toEqual([3, 0, 0]);
  });
});

describe("a scene is refused", () => {
  it.each(["off", "", null])("when the setting is %j, even halfway", async (mode) => {
    const { table, ann, bo, start, rehearsal } = lovers();
    const [{ scene }, at] = [rehearsal([BEA]), await start([BEA])];
    await ann.choose(at, AGREE);
    table.settings[INTIMACY_SETTING] = mode;
    expect(await bo.choose(at, AGREE)).toBe("Intimacy.Refused.Off");
    expect((await ann.start(shareScene, ADA, scene)).result).toBe("Intimacy.Refused.Off");
  });

  it.each([
    [[ADA, ADA], "Intimacy.Refused.Alone"],
    [[ADA, MULE], "Intimacy.Refused.OtherGame(Mule)"],
    [[ADA, CAT], "Refused.Broken(Cat)"],
    [[GUARD, ADA], "Refused.NotACharacter(Guard)"],
    [[ADA, BEA], "Intimacy.Refused.Changed"],
  ])("between %j, with %s", async (people, reason) => {
    const { ann, setHurt } = lovers();
    setHurt(CAT, 5);
    const scene = { people: people.map(({ uuid }) => uuid), chosen: {}, outcome: "" };
    expect((await ann.start(shareScene, ADA, scene)).result).toBe(reason);
  });

  it("from the sheet of someone who is not in it", async () => {
    const { cy, rehearsal } = lovers();
    expect((await cy.start(shareScene, CAT, rehearsal([BEA]).scene)).result).toBe("Intimacy.Refused.NotInIt(Cat)");
  });
});
