/** A player starts on a home of her own, or on the open Table, and names what is someone else's. */
import { describe, expect, it } from "vitest";
import { rulebook } from "./rulebook.ts";
import { LICINIUS } from "./tarot/divination/testing/spreads.ts";
import { cardsOut } from "./tarot/decks.ts";
import { named, oneWorld } from "./testing/one-world.ts";
import { forged } from "./testing/refusals.ts";

const uuid = (name: string) => named(name).uuid;

function setUp() {
  const world = oneWorld(1);
  const { table, gm, ann } = world;
  const order = (procedure: string, home: string, input: object) => {
    return { type: "start", home: uuid(home), action: table.nextId(), procedure, input, mode: "public" };
  };
  const itemOf = (name: string, type: string) => table.doc(named(name)).items.find((item) => item.type === type)._id;
  return {
    ...world,
    itemOf,
    order,
    gmStarts: async (...what) => expect(await gm.send(order(...what))).toBe("done"),
    annTries: (...what) => forged(table, ann, order(...what)),
  };
}

describe("what is another's", () => {
  it.each([
    ["common.handOver", "Witch", "belonging", { to: uuid("annDelver") }],
    ["old-school.giveGear", "Delver", "delverGear", { to: uuid("Band") }],
    ["old-school.sell", "Delver", "delverWeapon", { count: 1 }],
    ["old-school.throwAway", "Delver", "delverGear", {}],
    ["tarot.passGear", "Seeker", "wormGear", { to: uuid("boSeeker") }],
    ["tarot.discardGear", "Seeker", "wormGear", {}],
  ])("%s does not reach her Item", async (procedure, kind, type, input) => {
    const { annTries, itemOf } = setUp();
    expect(await annTries(procedure, `ann${kind}`, { ...input, item: itemOf(`bo${kind}`, type) })).toMatch(
      /NoSuchItem/,
    );
  });

  it.each([
    ["old-school.giveCoins", "annDelver", { to: uuid("boDelver"), coins: { gp: -5 } }],
    ["tarot.passGold", "annSeeker", { to: uuid("boSeeker"), amount: -5 }],
    ["old-school.giveGear", "annDelver", { to: uuid("boDelver"), item: "any", count: -5 }],
    ["seas.sendCargo", "Ship", { to: uuid("Boat"), what: "meals", count: -5 }],
  ])("%s takes nothing by giving less than nothing", async (procedure, home, input) => {
    expect(await setUp().annTries(procedure, home, input)).toMatch(/^Refused\.BadInput/);
  });

  it("her retainer can be neither paid nor dismissed", async () => {
    const { gm, gmStarts, annTries } = setUp();
    await gmStarts("old-school.hire", "boDelver", { name: "Pip", wage: 1, share: 0 });
    const pip = gm.tab.store.actors().find(({ name }) => name === "Pip").uuid;
    expect(await annTries("old-school.dismiss", "annDelver", { retainer: pip })).toMatch(/NotHers/);
    expect(await annTries("old-school.payWages", "annDelver", { to: [pip] })).toMatch(/NotHers/);
  });

  it.each([
    ["old-school.addMember", "party", { member: uuid("boDelver") }, "Band"],
    ["seas.board", "ship", { who: [uuid("boDelver")] }, "Ship"],
  ])("%s takes her from a group only for one who owns it", async (procedure, type, input, group) => {
    const { table, ann, order, annTries } = setUp();
    table.addActor({ id: "Own", name: "Own", type, system: {}, items: [] }, ["ann"]);
    const share = (owners) => table.meddle((server) => server.setActor(uuid(group), { owners }));
    share(["bo"]);
    expect(await annTries(procedure, "Own", input)).toBe(`Refused.Poaching(boDelver, ${group})`);
    share(["ann", "bo"]);
    expect(await ann.send(order(procedure, "Own", input))).toBe("done");
  });

  it("her cards and the GM's cannot be played, laid, discarded or drawn by name", async () => {
    const { table, gm, gmStarts, annTries } = setUp();
    await gmStarts("tarot.beginChallenge", "Table", {
      guild: ["annSeeker", "boSeeker"].map(uuid),
      foes: [uuid("Ghoul")],
    });
    const heldBy = (holder: string) => cardsOut(gm.tab.store).find((card) => card.holder === holder).id;
    const card = heldBy(uuid("boSeeker"));
    for (const procedure of ["tarot.playFreely", "tarot.discard", "tarot.layInitiative"]) {
      expect(await annTries(procedure, "annSeeker", { card })).toMatch(/NotInHand/);
    }
    expect(await annTries("tarot.act", "annSeeker", { card, action: "attack" })).toMatch(/NotInHand/);
    expect(
      await annTries("tarot.drawCard", "Table", { deck: "minor", card: card.split("-").reverse().join(" of ") }),
    ).toMatch(/InUse/);
    const shared = { card: heldBy(uuid("annSeeker")), sharedWith: [uuid("boSeeker")] };
    expect(await annTries("tarot.layInitiative", "annSeeker", shared)).toMatch(/NotShared/);

    table.meddle((server) => server.setActor(uuid("Ghoul"), { owners: ["ann"] }));
    expect(await annTries("tarot.playFreely", "Ghoul", { card: heldBy("gm") })).toBe("Refused.GMOnly");
  });
});

describe("the open Table", () => {
  it("keeps the GM's deck and far-off Engines from her", async () => {
    const { gmStarts, annTries } = setUp();
    expect(await annTries("tarot.drawCard", "Table", { deck: "major" })).toBe("Refused.GMOnly");
    await gmStarts("seas.setRange", "Table", { inRange: false });
    const engines = rulebook.procedures.filter(({ id, openTable }) => openTable && id.startsWith("seas."));
    for (const { id } of engines) {
      expect(await annTries(id, "Table", { fuel: "peat", by: "arrow", lever: 1, setting: "high" })).toMatch(
        /OutOfRange/,
      );
    }
  });

  it("lets her build neither on another's rolls, nor for another, nor over someone who exists", async () => {
    const { table, ann, bo, order, annTries } = setUp();
    const newcomer = { id: table.nextId(), name: "Nell" };
    const build = (more = {}) =>
      annTries("tarot.buildAdventurer", "Table", { takesKit: false, kin: "east", newcomer: { ...newcomer, ...more } });
    const lay = () => order("tarot.laySpread", "Table", { named: LICINIUS });
    await bo.send(order("old-school.rollAbilities", "Table", {}));
    await bo.send(lay());
    expect(await annTries("old-school.rollFortune", "Table", { class: "fighter", level: 1 })).toMatch(/NoAbilities/);
    expect(await build()).toMatch(/NotLaid/);

    await ann.send(lay());
    expect(await build({ player: "bo" })).toMatch(/ForAnother/);
    table.addActor({ ...newcomer, type: "adventurer", system: {}, items: [] }, ["bo"]);
    expect(await build()).toMatch(/Exists/);
  });
});
