import { describe, expect, it } from "vitest";
import { words } from "../../ledger/testing/words.ts";
import { UNITS } from "../common/clock.ts";
import { shipped } from "../old-school/testing/content.ts";
import { ADA, BAND, BEA, GOBLIN } from "../old-school/testing/expedition.ts";
import { fireCannon } from "./cannon.ts";
import { addCargo, gather, jettison, sendCargo } from "./cargo.ts";
import { duesOf, offerDue, offerIdOf } from "./dues.ts";
import { describeEdit } from "./edits.ts";
import { slotsUsed } from "./hold.ts";
import { repair } from "./hull.ts";
import { board, putAshore } from "./muster.ts";
import { trade } from "./port.ts";
import { SHIP } from "./ship.ts";
import { DAWN, PRIMROSE, voyage } from "./testing/voyage.ts";
import { eat } from "./using.ts";

describe("the hold", () => {
  const empty = (ship = {}, sea?: string) => voyage({ sea, ship: { meals: 0, timber: 0, ammunition: 0, ...ship } });
  const used = (game) => slotsUsed(game.table.doc(PRIMROSE));

  it.each([
    [{ meals: 29 }, 1],
    [{ meals: 30 }, 1],
    [{ meals: 31 }, 2],
    [{ timber: 2, ammunition: 3 }, 5],
  ])("holds %j in %d slots", (stores, slots) => {
    expect(used(empty(stores))).toBe(slots);
  });

  it.each(["holy-seawater", "pilgrim-toxin", "nectar", "ambergris"])("gives each %s a slot", (slug) => {
    const game = empty();
    game.load(slug, 3);
    expect(used(game)).toBe(3);
  });

  it("counts stowed gear", () => {
    const game = empty();
    game.give(PRIMROSE, shipped("rope", { quantity: 21, slots: 1, bundle: 1 }));
    expect(used(game)).toBe(2);
  });

  it("keeps each day's picking apart, in a shared slot", async () => {
    const game = empty({}, "lotus-sea");
    const pick = () => game.ann.start(gather, PRIMROSE, { good: "white-lotus", count: 2 });
    await pick();
    await pick();
    game.setTime(DAWN + UNITS.days);
    await pick();
    const stacks = game.table.doc(PRIMROSE).items.slice(1);
    expect([stacks.map(({ system }) => system.quantity), used(game)]).toEqual([[4, 2], 1]);
  });

  it("shows overloading, and never refuses it", async () => {
    const game = empty({ capacity: 1 }, "jellyfish-pilgrims");
    await game.ann.start(gather, PRIMROSE, { good: "holy-seawater", count: 2 });
    expect(game.ann.history(PRIMROSE)[0].notes.map(words)).toContain("Hold.Overloaded(Primrose, 2, 1)");
    expect(game.hold()).toEqual({ "holy-seawater": 2 });
  });

  it("takes a good from a compendium, and lets it be thrown overboard", async () => {
    const game = empty();
    await game.ann.start(addCargo, PRIMROSE, { good: "Compendium.primrose.sea-goods.ambergris" });
    expect(game.hold()).toEqual({ ambergris: 1 });
    await game.ann.start(jettison, PRIMROSE, { item: game.table.doc(PRIMROSE).items[0]._id });
    expect(game.hold()).toEqual({});
  });

  it("sends stores and goods to a boat, no fresher and no more than there is", async () => {
    const game = empty({ meals: 5 });
    const boat = game.add("Boat", SHIP, { vessel: "boat" });
    game.load("nectar", 3);
    game.setTime(DAWN + UNITS.days);
    const send = (what: string, count: number) => game.ann.start(sendCargo, PRIMROSE, { to: boat.uuid, what, count });
    await send("meals", 9);
    await send("nectar", 2);
    expect([game.ship().meals, game.sheet(boat).meals, game.hold()]).toEqual([0, 5, { nectar: 1 }]);
    expect(game.table.doc(boat).items[0].system).toMatchObject({ quantity: 2, gathered: DAWN });
    expect((await send("timber", 1)).result).toBe("Hold.Refused.None(Primrose)");
  });
});

describe("the crew", () => {
  it("boards as a party, leaves its last vessel and its posts, and gives the helm to the first", async () => {
    const game = voyage({ ship: { orders: { fisher: BEA.uuid } } });
    const raft = game.add("Raft", SHIP, { vessel: "raft" }, ["ann"]);
    await game.ann.start(board, raft, { who: [BAND.uuid] });
    expect(game.ship()).toMatchObject({ crew: [], helm: "", orders: { fisher: "" } });
    expect(game.sheet(raft)).toMatchObject({ crew: [ADA, BEA], helm: ADA.uuid });
    expect((await game.ann.start(board, raft, { who: [ADA.uuid] })).result).toBe("Crew.Refused.NobodyNew(Ada)");
    expect((await game.ann.start(board, raft, { who: [PRIMROSE.uuid] })).result).toBe(
      "Crew.Refused.NoSailor(Primrose)",
    );
    await game.ann.start(putAshore, raft, { who: ADA.uuid });
    expect(game.sheet(raft)).toMatchObject({ crew: [BEA], helm: "" });
  });
});

describe("the hull", () => {
  it("is mended 10 to a load, with no more timber than it needs", async () => {
    const game = voyage({ ship: { hull: { value: 75 } } });
    const mend = async (loads: number) => (await game.ann.start(repair, PRIMROSE, { loads })).result;
    await mend(1);
    expect(game.ship()).toMatchObject({ hull: { value: 85 }, timber: 9 });
    await mend(9);
    expect(game.ship()).toMatchObject({ hull: { value: 100 }, timber: 7 });
    expect(await mend(1)).toBe("Hull.Refused.Sound(Primrose)");
    game.table.edit(PRIMROSE, { "hull.value": 0 });
    expect(await mend(1)).toBe("Hull.Refused.Wrecked(Primrose)");
    game.table.edit(PRIMROSE, { inPort: true, timber: 0 });
    expect(await mend(1)).toBe("Hull.Refused.NoTimber(Primrose)");
  });

  it("shows a hand edit in history", () => {
    const before = voyage().ship();
    const notes = describeEdit(before, { ...before, hull: { ...before.hull, value: 9 } });
    expect(notes.map(({ text }) => words(text))).toEqual(["Note.Edited(Field.hull, 100, 9)"]);
  });
});

describe("the cannon", () => {
  it("fire once each for one batch, and wreck another ship after a warning", async () => {
    const game = voyage();
    const foe = game.add("Foe", SHIP, { hull: { value: 10, max: 10 } });
    game.dice(10, 1, 2, 3, 4, 9);
    const at = await game.ann.start(fireCannon, PRIMROSE, { targets: [foe.uuid] });
    await game.ann.choose(at, "Attack.Deal(10, Foe)");
    expect([game.ship().ammunition, game.sheet(foe).hull.value]).toEqual([9, 0]);
    expect(game.ann.tab.warned.map(words)).toEqual(["Hull.Wrecks(Foe)"]);
  });

  it("take the gunner's high, to hit and to damage", async () => {
    const game = voyage({ sea: "lotus-sea", ship: { cannon: { guns: 1, damage: "1d6", bonus: 2 } } });
    await game.ann.start(eat, ADA, { good: "white-lotus" });
    game.dice(10, 3);
    expect(game.totals(await game.ann.start(fireCannon, ADA, { targets: [GOBLIN.uuid] }))).toEqual([13, 4]);
  });

  it.each([
    [{ ammunition: 0 }, "Cannon.NoShot(Primrose)"],
    [{ cannon: { guns: 0 } }, "Cannon.NoGuns(Primrose)"],
    [{ cannon: { damage: "lots" } }, "Refused.BadFormula(lots, 100)"],
  ])("refuse with %j", async (ship, reason) => {
    expect((await voyage({ ship }).ann.start(fireCannon, PRIMROSE, {})).result).toBe(reason);
  });
});

describe("in port", () => {
  it("goods sell as treasure, and pay for stores in the same deal", async () => {
    const game = voyage({ ship: { inPort: true } });
    game.load("nursery-pearl", 3);
    await game.ann.start(trade, PRIMROSE, {
      sell: { "nursery-pearl": 2 },
      buy: { meals: 30, timber: 1, ammunition: 2 },
    });
    expect(game.ship()).toMatchObject({ meals: 130, timber: 11, ammunition: 12, coins: { sp: 120 }, countedCoin: 0 });
    expect(game.hold()).toEqual({ "nursery-pearl": 1 });
  });

  it("a character may pay from her own purse, and a deal that fails changes nothing", async () => {
    const game = voyage({ ship: { inPort: true } });
    game.load("nursery-pearl");
    game.table.edit(ADA, { "coins.sp": 30 });
    const deal = async (input: object) => (await game.ann.start(trade, ADA, input)).result;
    expect(await deal({ sell: { "nursery-pearl": 1 }, buy: { timber: 2 } })).toMatch(/^Money.TooLittle/);
    expect(await deal({ sell: { "nursery-pearl": 2 } })).toMatch(/^Gear.Refused.TooFew/);
    expect(await deal({})).toBe("Port.Refused.Nothing");
    expect(await deal({ buy: { timber: 1 } })).toBe("done");
    expect([game.sheet(ADA).coins.sp, game.ship().timber, game.hold()]).toEqual([5, 11, { "nursery-pearl": 1 }]);
    game.table.edit(PRIMROSE, { inPort: false });
    expect(await deal({ buy: { meals: 1 } })).toBe("Port.Refused.AtSea(Primrose)");
  });
});

describe("what falls due when something else moves the clock", () => {
  it("is offered once however often it is sent, and applied only by the GM's word", async () => {
    const game = voyage();
    game.load("nectar", 2);
    const dues = () => duesOf(game.gm.tab.ledger.context, game.table.doc(PRIMROSE));
    expect(dues()).toEqual([]);
    game.setTime(DAWN + 7 * UNITS.days);
    const [due] = dues();
    const options = { mode: "gm", replyTo: { id: offerIdOf(PRIMROSE, due) } };
    const offer = () => game.gm.start(offerDue, PRIMROSE, { due: due.id }, options);
    const [at] = [await offer(), await offer()];
    expect([Object.keys(game.table.server.state.cards), game.hold()]).toEqual([[at.action], { nectar: 2 }]);
    await game.gm.choose(at, "Due.Apply");
    expect([game.hold(), dues()]).toEqual([{}, []]);

    await game.gm.undo(at);
    await game.sail();
    expect(await game.gm.choose(at, "Due.Apply")).toBe("Due.NotDue");
  });
});
