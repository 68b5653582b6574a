import { describe, expect, test as it } from "vitest";
import { words } from "../../../ledger/testing/words.ts";
import { FOOL } from "../cards.ts";
import { fight, ids } from "../testing/fight.ts";
import { ADA, BEA, GHOUL, guild, THE_TABLE } from "../testing/guild.ts";
import { discard, mulligan, playFreely, stunFighter, takeCards } from "./free-cards.ts";
import { gmHandLines } from "./gm-hand.ts";
import { layInitiative } from "./initiative.ts";
import { beginChallenge, changeRoster, endChallenge } from "./roster.ts";
import { callNext } from "./rounds.ts";
import { sightOf } from "./sight.ts";
import { handOf } from "./state.ts";
import { TRIGGERS } from "./triggers.ts";

const ROSTER = { guild: ids(ADA, BEA), foes: ids(GHOUL) };

describe("the deal", () => {
  it("is the GM's to begin, once, and gives four minors each and her own count of majors", async () => {
    const { gm, ann, world } = guild(1);
    expect((await ann.start(beginChallenge, THE_TABLE, ROSTER)).result).toBe("Refused.GMOnly");
    expect((await gm.start(beginChallenge, THE_TABLE, { guild: [], foes: [] })).result).toBe("Refused.Nobody");
    await gm.start(beginChallenge, THE_TABLE, ROSTER);
    expect([ADA.uuid, BEA.uuid, "gm"].map((holder) => handOf(world, holder).length)).toEqual([4, 4, 4]);
    expect((await gm.start(beginChallenge, THE_TABLE, ROSTER)).result).toMatch(/AlreadyOn/);
  });

  it("counts the GM's hand afresh each round, from the foes who stand", async () => {
    const { world, table, foes, newRound, hand } = await fight({
      "Ghoul 2": {},
      Ogre: { large: true, rank: "elite" },
      Queen: { large: true, rank: "lord", kind: "Ogre" },
    });
    const lines = () => gmHandLines(world).map(({ value, source }) => `${words(source).split(".").at(-1)} ${value}`);
    expect(lines()).toEqual(["Base 3", "Kinds 2", "Outnumber 1", "Double 1", "Large 2", "Elite 2", "Lord 3"]);
    table.edit(foes[3], { "health.value": 0 });
    await newRound();
    expect([lines(), hand(GHOUL).length]).toEqual([["Base 3", "Kinds 2", "Outnumber 1", "Large 1", "Elite 2"], 9]);
  });

  it("gives the GM all 21 when she is owed more", async () => {
    const { newRound, hand } = await fight(
      Object.fromEntries([..."ABCDEFGHIJ"].map((name) => [name, { large: true }])),
    );
    await newRound();
    expect(hand(GHOUL)).toHaveLength(21);
  });

  it("allows a mulligan only of mostly greater dooms", async () => {
    const { gm, hold, out, hand } = await fight();
    hold(GHOUL, "major-14", "major-15");
    expect((await gm.start(mulligan, THE_TABLE, {})).result).toMatch(/Mulligan/);
    hold(GHOUL, "major-16");
    await gm.start(mulligan, THE_TABLE, {});
    expect([out(), hand(GHOUL).length]).toEqual([["major-14", "major-15", "major-16"], 4]);
  });

  it("is left to the players with a real deck, who name their cards", async () => {
    const { table, newRound, ann, hand } = await fight();
    table.settings.realDeck = true;
    await newRound();
    await ann.start(takeCards, ADA, { named: "Ace of Cups, reversed, 2 of Wands; the Fool" });
    expect((await ann.start(takeCards, ADA, { named: "3 of Cups, the Moon" })).result).toMatch(/WrongDeck/);
    expect(hand(ADA)).toEqual(["cups-1", "wands-2", FOOL]);
  });
});

describe("Initiative", () => {
  it("can be changed until the count begins, and is never the Fool or another's card", async () => {
    const { lay, hand, count, bo } = await fight();
    await lay(ADA, "cups-3");
    await lay(ADA, "cups-4");
    expect(hand(ADA)).toEqual(["cups-3"]);
    expect((await lay(ADA, FOOL)).result).toMatch(/FoolAlone/);
    expect((await bo.start(layInitiative, BEA, { card: "cups-4" })).result).toMatch(/NotInHand/);
    expect((await bo.start(layInitiative, ADA, { card: "cups-3" })).result).toMatch(/NotYours/);
    expect((await lay(BEA, "cups-9", ADA)).result).toMatch(/NotShared/);
    await count();
    expect((await lay(ADA, "cups-5")).result).toMatch(/HasInitiative/);
  });

  it("is counted upwards past empty numbers, with equals and sharers together, and turned over only when reached", async () => {
    const { open, count, state, world, fighter, gm } = await fight({ Rat: {} });
    await open("cups-3", "major-12", "wands-3");
    const seen = () => sightOf(world, fighter(GHOUL), false).initiative.id;
    expect([state().count, state().fighters.map(({ calledAt }) => calledAt), seen()]).toEqual([
      3,
      [1, 1, 0, 0],
      undefined,
    ]);
    expect((await gm.start(callNext, THE_TABLE, { after: 0 })).result).toMatch(/MovedOn/);
    await count();
    expect([state().count, state().fighters.map(({ calledAt }) => calledAt), seen()]).toEqual([
      12,
      [1, 1, 2, 2],
      "major-12",
    ]);
    expect((await count()).result).toMatch(/NobodyWaits/);
  });

  it("is open to a latecomer, and stays with a group when one of it leaves", async () => {
    const { open, gm, add, foes, out, count, fighter, state } = await fight({ Rat: {} });
    await open("cups-11", "major-10");
    const bat = add("Bat", "denizen");
    await gm.start(changeRoster, THE_TABLE, { guild: ids(ADA), foes: ids(foes[1], bat) });
    await gm.start(layInitiative, bat, { card: "major-10" });
    await count();
    expect([out("initiative"), out(), fighter(bat).calledAt, state().count]).toEqual([
      ["cups-11", "major-10"],
      ["cups-14"],
      2,
      10,
    ]);
  });
});

describe("a round's end", () => {
  it("discards hands and Initiative, and keeps face-down actions", async () => {
    const { open, act, hold, newRound, out } = await fight();
    await open();
    await act(ADA, "cups-5", "dodge");
    hold(BEA, "wands-2");
    await newRound();
    expect([out(), out("faceDown")]).toEqual([["cups-1", "cups-14", "major-10", "wands-2"], ["cups-5"]]);
  });

  it("reshuffles both decks if the Fool was drawn, played or not", async () => {
    const { open, hold, newRound, out, gm } = await fight();
    await open();
    hold(BEA, FOOL);
    expect([gm.notes(await newRound()), out()]).toEqual([["Tarot.Note.Fool"], []]);
  });

  it("returns every card when the Challenge ends, which can be undone", async () => {
    const { open, act, hold, gm, out, state, sheet } = await fight();
    await open();
    await act(ADA, "cups-5", "dodge");
    hold(BEA, "wands-2");
    const before = structuredClone(sheet(THE_TABLE));
    const end = await gm.start(endChallenge, THE_TABLE, {});
    expect([state(), out().length, sheet(THE_TABLE).cards.length]).toEqual([undefined, 5, 5]);
    await gm.undo(end);
    expect(sheet(THE_TABLE)).toEqual(before);
  });

  it("closes its steps to Undo, and cannot be undone from under the next round's", async () => {
    const { open, act, count, newRound, gm, ann, left } = await fight();
    await open();
    const blow = await act(ADA, "swords-9", "attack", GHOUL);
    await count();
    const round = await newRound();
    const drawn = await ann.start(takeCards, ADA, {});
    expect([await gm.undo(blow), await gm.undo(round)]).toEqual([
      expect.stringMatching(/Refused.Undo/),
      expect.stringMatching(/UndoEdited/),
    ]);
    expect([await gm.undo(drawn), await gm.undo(round), await ann.undo(blow), left(GHOUL)]).toEqual([
      "done",
      "done",
      "done",
      [3, 2],
    ]);
  });
});

describe("any card", () => {
  it("can be played or discarded freely, and only playing it posts to the chat", async () => {
    const { hold, ann, out, table } = await fight();
    hold(ADA, "cups-2", FOOL);
    const posted = [
      await ann.start(playFreely, ADA, { card: "cups-2" }),
      await ann.start(discard, ADA, { card: FOOL }),
    ];
    expect([out(), posted.map(({ action }) => action in table.server.state.cards)]).toEqual([
      ["cups-2", FOOL],
      [true, false],
    ]);
  });

  it("pays off a Stun, before which she cannot act", async () => {
    const { open, hold, act, gm, ann } = await fight();
    await open();
    hold(ADA, "cups-2");
    await gm.start(stunFighter, ADA, {});
    expect((await act(ADA, "cups-3", "trivial")).result).toMatch(/Stunned/);
    await ann.start(discard, ADA, { card: "cups-2" });
    expect((await act(ADA, "cups-3", "trivial")).result).toBe("done");
  });

  it("of the GM's is not for a player who owns the denizen", async () => {
    const { add, gm, ann, hold } = await fight();
    const dog = add("Dog", "denizen", {}, ["ann"]);
    await gm.start(changeRoster, THE_TABLE, { ...ROSTER, guild: ids(ADA, BEA, dog) });
    hold(dog, "major-3");
    expect((await ann.start(discard, dog, { card: "major-3" })).result).toBe("Refused.GMOnly");
  });
});

it("a trigger hears of turns, cards that are played face up, and rounds", async ({ onTestFinished }) => {
  const { open, act, newRound, gm } = await fight();
  TRIGGERS.push({
    turnStart: (play, { doc }) => play.note(`turn ${doc.name}`),
    cardPlayed: (play, _, { id }) => play.note(`played ${id}`),
    roundStart: (play) => play.note("round"),
  });
  onTestFinished(() => void TRIGGERS.pop());
  await open();
  expect(gm.history(THE_TABLE)[0].notes).toEqual(["turn Ada"]);
  expect(gm.notes(await act(BEA, "cups-2", "trivial"))).toEqual(["played cups-2"]);
  expect(gm.notes(await act(ADA, "cups-3", "dodge"))).toEqual([]);
  expect(gm.notes(await newRound())).toEqual(["round"]);
});
