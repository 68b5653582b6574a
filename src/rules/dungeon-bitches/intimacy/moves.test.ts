import { describe, expect, it } from "vitest";
import { itemFrom } from "../testing/content.ts";
import { ADA, BEA, CAT, GUARD } from "../testing/party.ts";
import { SEX_MOVES } from "./moves.ts";
import { termId } from "./terms.ts";
import { lovers } from "./testing/scenes.ts";

const { amazon, corpseDoll, banshee, nun, witch, daughter } = SEX_MOVES;

function adaWith(...slugs: string[]) {
  const game = lovers();
  game.teach(ADA, ...slugs);
  return game;
}

describe("the Amazon's move", () => {
  it.each([
    [0, 0, [1, 1]],
    [2, 0, [2, 1]],
    [0, 3, [1, 3]],
    [1, 1, [1, 1]],
  ])("with %i and %i Bonds leaves %j", async (hers, theirs, after) => {
    const { share, setBonds, bondsBetween } = adaWith(amazon);
    setBonds(ADA, BEA, hers);
    setBonds(BEA, ADA, theirs);
    await share([BEA]);
    expect(bondsBetween(ADA, BEA)).toEqual(after);
  });

  it("applies with each partner, NPCs too, and not between them", async () => {
    const { share, bondsBetween } = adaWith(amazon);
    await share([BEA, GUARD]);
    expect([...bondsBetween(ADA, BEA), ...bondsBetween(ADA, GUARD)]).toEqual([1, 1, 1, 1]);
    expect(bondsBetween(BEA, GUARD)).toEqual([0, 0]);
  });

  it.each([
    [amazon, [2, 2]],
    [corpseDoll, [2, 1]],
    [nun, [1, 3]],
  ])("reads the Bonds from before the scene, beside %s", async (other, after) => {
    const { share, teach, bondsBetween } = adaWith(amazon);
    teach(BEA, other);
    await share([BEA]);
    expect(bondsBetween(ADA, BEA)).toEqual(after);
  });
});

describe("the Corpse Doll's move", () => {
  it.each([
    [2, 1, 1],
    [2, 0, 2],
    [2, 2, 1],
    [0, 1, 0],
  ])("at %i Hurt, asking to clear %i, leaves %i, and each partner gains a Bond", async (before, asked, after) => {
    const { share, setHurt, hurt, bondsBetween } = adaWith(corpseDoll);
    setHurt(ADA, before);
    await share([BEA, GUARD], { [termId("heal", ADA)]: asked });
    expect(hurt()).toEqual([after, 0, 0]);
    expect([...bondsBetween(ADA, BEA), ...bondsBetween(ADA, GUARD)]).toEqual([0, 1, 0, 1]);
  });
});

describe("the Banshee's move", () => {
  it.each([
    [0, 0],
    [2, 0],
    [0, 1],
    [3, 4],
  ])("trades %i of her Hurt and %i of her partner's for as many Bonds", async (hers, theirs) => {
    const { share, hurt, bondsBetween } = adaWith(banshee);
    await share([BEA], { [termId("price", ADA, BEA)]: hers, [termId("price", BEA, ADA)]: theirs });
    expect(hurt()).toEqual([hers, theirs, 0]);
    expect(bondsBetween(ADA, BEA)).toEqual([hers, theirs]);
  });

  it("lets her pay for Bonds on an NPC, who cannot pay", async () => {
    const { share, bondsBetween } = adaWith(banshee);
    await share([GUARD], { [termId("price", ADA, GUARD)]: 2, [termId("price", GUARD, ADA)]: 2 });
    expect(bondsBetween(ADA, GUARD)).toEqual([2, 0]);
  });

  it("buys no more Bonds, over all her partners, than the Hurt that Breaks her", async () => {
    const { share, setHurt, hurt, bondsBetween } = adaWith(banshee);
    setHurt(ADA, 1);
    await share([BEA, CAT], { [termId("price", ADA, BEA)]: 3, [termId("price", ADA, CAT)]: 3 });
    expect([hurt()[0], bondsBetween(ADA, BEA)[0], bondsBetween(ADA, CAT)[0]]).toEqual([5, 3, 1]);
  });

  it("goes one further with Endurance", () => {
    const { rehearsal } = adaWith(banshee, "endurance");
    const { terms, breaks } = rehearsal([BEA], { [termId("price", ADA, BEA)]: 5 });
    expect([terms.map(({ max }) => max), breaks]).toEqual([[6, 5], []]);
  });

  it("is paid in full despite Unstoppable Life", async () => {
    const { share, setHurt, hurt } = adaWith(banshee, "unstoppable-life");
    setHurt(ADA, 4);
    await share([BEA], { [termId("price", ADA, BEA)]: 1 });
    expect(hurt()[0]).toBe(5);
  });

  it("comes after a Corpse Doll's healing", async () => {
    const { share, teach, setHurt, hurt, bondsBetween } = adaWith(banshee);
    teach(BEA, corpseDoll);
    setHurt(BEA, 4);
    await share([BEA], { [termId("heal", BEA)]: 1, [termId("price", BEA, ADA)]: 1 });
    expect([hurt()[1], bondsBetween(ADA, BEA)]).toEqual([4, [1, 1]]);
  });
});

describe("the Runaway Nun's move", () => {
  it("is chosen with each partner: a confession gives them 2 Bonds, and a secret gives her 2", async () => {
    const { share, bondsBetween } = adaWith(nun);
    await share([GUARD, BEA], { [termId("confess", ADA, GUARD)]: 1 });
    expect(bondsBetween(ADA, GUARD)).toEqual([0, 2]);
    expect(bondsBetween(ADA, BEA)).toEqual([2, 0]);
  });

  it("is chosen for each of two Nuns", async () => {
    const { share, teach, bondsBetween } = adaWith(nun);
    teach(BEA, nun);
    await share([BEA], { [termId("confess", BEA, ADA)]: 1 });
    expect(bondsBetween(ADA, BEA)).toEqual([4, 0]);
  });
});

describe("the Witch's move", () => {
  it("keeps a token of whom she chooses, and never a second", async () => {
    const { share, sheet } = adaWith(witch);
    await share([BEA, GUARD], { [termId("token", ADA, GUARD)]: 1 });
    expect(sheet(ADA).lasting).toMatchObject([{ kind: "token", ...GUARD }]);
    await share([BEA, GUARD], { [termId("token", ADA, GUARD)]: 1, [termId("token", ADA, BEA)]: 1 });
    expect(sheet(ADA).lasting).toMatchObject([GUARD, BEA]);
  });
});

describe("the Wounded Daughter's move", () => {
  it.each([
    [[3, 1], 0, [3, 1]],
    [[3, 1], 2, [1, 3]],
    [[3, 1], -1, [4, 0]],
    [[1, 1], 3, [0, 2]],
    [[1, 2], -4, [3, 0]],
    [[4, 3], 4, [2, 5]],
  ])("from Hurt of %j, giving %i, leaves %j", async ([hers, theirs], given, after) => {
    const { share, setHurt, hurt } = adaWith(daughter);
    setHurt(ADA, hers!);
    setHurt(BEA, theirs!);
    await share([BEA], { [termId("transfer", ADA, BEA)]: given });
    expect(hurt().slice(0, 2)).toEqual(after);
  });

  it("offers nothing with an NPC", async () => {
    const { share, setHurt, hurt, ann } = adaWith(daughter);
    setHurt(ADA, 2);
    const at = await share([GUARD], { [termId("transfer", ADA, GUARD)]: 2 });
    expect([hurt()[0], ann.notes(at)]).toEqual([2, ["Intimacy.Note.Nothing"]]);
  });

  it("cannot give the same Hurt twice", async () => {
    const { share, setHurt, hurt } = adaWith(daughter);
    setHurt(ADA, 3);
    await share([BEA, CAT], { [termId("transfer", ADA, BEA)]: 2, [termId("transfer", ADA, CAT)]: 2 });
    expect(hurt()).toEqual([0, 2, 1]);
  });

  it.each([
    [2, [2, 0]],
    [5, [0, 5]],
  ])("comes after a Banshee's price of %i, and takes it unless that Broke her", async (price, after) => {
    const { share, teach, hurt } = adaWith(daughter);
    teach(BEA, banshee);
    await share([BEA], { [termId("price", BEA, ADA)]: price, [termId("transfer", ADA, BEA)]: -2 });
    expect(hurt().slice(0, 2)).toEqual(after);
  });
});

it.each([
  [banshee, 2],
  [daughter, 1],
])("asks two who both have %s for %i terms between them", (slug, count) => {
  const { teach, rehearsal } = adaWith(slug);
  teach(BEA, slug);
  expect(rehearsal([BEA]).terms).toHaveLength(count);
});

it("names a homebrew move, and changes no number for it", async () => {
  const { table, share, sheet, ann } = lovers();
  const item = itemFrom("moonlit", { name: "Moonlit", type: "move", system: { kind: "sex", rolled: false } });
  table.byHand({ type: "createItem", uuid: BEA.uuid, item });
  const before = structuredClone([sheet(ADA), sheet(BEA)]);
  expect(ann.notes(await share([BEA]))).toEqual(["Intimacy.Note.Homebrew(Bea, Moonlit)"]);
  expect([sheet(ADA), sheet(BEA)]).toEqual(before);
});

const SLUGS = Object.values(SEX_MOVES);

it.each(SLUGS.flatMap((hers) => SLUGS.map((theirs) => [hers, theirs])))(
  "%s with %s and an NPC does just what was shown, in one step that undoes whole",
  async (hers, theirs) => {
    const { table, teach, setHurt, rehearsal, share, bo } = adaWith(hers);
    teach(BEA, theirs);
    setHurt(ADA, 2);
    setHurt(BEA, 1);
    const sheets = () => structuredClone([ADA, BEA, GUARD].map((who) => table.doc(who)?.system));
    const before = sheets();
    const chosen = Object.fromEntries(rehearsal([BEA, GUARD]).terms.map(({ id }) => [id, 1]));
    const { summary } = rehearsal([BEA, GUARD], chosen);

    const at = await share([BEA, GUARD], chosen);
    const changing = bo.card(at).action.steps.filter(({ changes }) => changes.length);
    expect(changing.map(({ notes }) => notes.map(({ text }) => text))).toEqual([summary]);
    expect(await bo.undo(at, 0)).toBe("done");
    expect(sheets()).toEqual(before);
  },
);
