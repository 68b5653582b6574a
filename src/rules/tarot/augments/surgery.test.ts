import { describe, expect, it } from "vitest";
import { words } from "../../../ledger/testing/words.ts";
import { bidLore } from "../adventurers/lore.ts";
import { moveGear } from "../adventurers/packing.ts";
import { slotsOf } from "../adventurers/slots.ts";
import { test } from "../fate-tests.ts";
import { motifsOf } from "../fate.ts";
import { ADA, BEA, CONTENT, GHOUL, guild, shipped } from "../testing/guild.ts";
import { augmentsOf } from "./augment.ts";
import { armourSurcharge } from "./body.ts";
import { embedWeapon, linkDrone, loadChip, thickenPlating } from "./fittings.ts";
import { installAugment, removeAugment } from "./surgery.ts";
import { clinic } from "./testing/clinic.ts";
import { makerOf } from "./uses.ts";

const bodyOf = (doc) => ({
  hands: slotsOf(doc).hand.max,
  pack: slotsOf(doc).pack.max,
  armour: armourSurcharge(doc),
  motifs: motifsOf(doc).slice(1),
});
const PLAIN = { hands: 2, pack: 21, armour: 0, motifs: [] };
const CHANGES = {
  "embedded-weapon": { pack: 20 },
  "extra-arm": { hands: 3, armour: 50 },
  "internal-gyroscope": { motifs: ["Internally Gyroscoped"] },
  "overclocked-muscles": { armour: 50, motifs: ["Overclocked Muscles"] },
  "sub-dermal-armor": { pack: 20 },
};
const SLUGS = augmentsOf({ items: CONTENT }).map(({ system }) => system.slug);

describe("installing", () => {
  it("has 14 augments and the VSI to choose from", () => expect(SLUGS).toHaveLength(15));

  it.each(SLUGS)("%s changes her sheet, and removing it or Undo takes that back", async (slug) => {
    const { ann, ada, install, undoably } = clinic(guild());
    const changed = () => expect(bodyOf(ada())).toEqual({ ...PLAIN, ...CHANGES[slug] });
    await undoably(() => install(slug), changed, ann);
    await install(slug);
    await undoably(
      () => ann.start(removeAugment, ADA, { item: ada().items[0]._id }),
      () => expect([bodyOf(ada()), ada().items]).toEqual([PLAIN, []]),
      ann,
    );
    changed();
  });

  it("adds surcharges up, and gives a motif that brings favor", async () => {
    const { ann, gm, ada, fitted, stack } = clinic(guild());
    fitted(ADA, "extra-arm", "overclocked-muscles");
    stack("7 of Cups");
    const card = await ann.start(test, ADA, { suit: "swords", motif: "Overclocked Muscles" });
    expect([armourSurcharge(ada()), gm.card(card).parts.find(({ type }) => type === "cards").total]).toEqual([100, 14]);
  });

  it("is refused with the setting off, past the limit, with no room, on a denizen and for bad data", async () => {
    const { gm, table, ada, install } = clinic(guild());
    await install("brain-box", { fired: true });
    expect(ada().items[0].system.fired).toBe(false);
    expect((await install("brain-box")).result).toContain("TooMany");
    expect((await install("extra-arm", { hands: 99 })).result).toContain("BadInput");
    expect((await gm.start(installAugment, GHOUL, { item: shipped("extra-arm") })).result).toContain("NotOne");
    table.edit(ADA, { gold: 2100 });
    expect((await install("sub-dermal-armor")).result).toContain("NoRoom");
    table.settings.augments = false;
    expect([(await install("extra-arm")).result, ada().items.length]).toEqual(["Augment.Refused.Off", 1]);
  });

  it("will not remove an arm that is holding something", async () => {
    const { ann, give, fitted } = clinic(guild());
    fitted(ADA, "extra-arm");
    give(ADA, ...["sword", "axe", "mace"].map((slug) => shipped(slug, { at: "hand" })));
    expect((await ann.start(removeAugment, ADA, { item: "extra-arm" })).result).toContain("NoRoom");
  });

  it("has the VSI's maker follow her Path", () => {
    const { sheet } = guild();
    expect([ADA, BEA].map((who) => words(makerOf(sheet(who))))).toEqual([
      "Augment.MadeBy(Augment.Maker.swords)",
      "Augment.MadeBy(Augment.Maker.wands)",
    ]);
  });
});

describe("fitting", () => {
  it("a chip lets her bid Lore on its subject, and gives no motif", async () => {
    const { ann, ada, fitted, undoably } = clinic(guild());
    const bid = async () => (await ann.start(bidLore, ADA, { motif: "Maritime law" })).result;
    fitted(ADA, "knowing-port");
    await undoably(
      () => ann.start(loadChip, ADA, { item: "knowing-port", subject: "Maritime law" }),
      async () => expect([await bid(), motifsOf(ada())]).toEqual(["done", ["Silent Friar"]]),
    );
    expect(await bid()).toContain("NoSuchMotif");
  });

  it("a unit links one drone", async () => {
    const { ann, give, fitted, item, undoably } = clinic(guild());
    const link = (unit, drone) => ann.start(linkDrone, ADA, { item: unit, drone: drone.uuid });
    fitted(ADA, "drone-control-unit");
    give(ADA, { ...shipped("drone-control-unit"), _id: "second" });
    expect((await link("second", BEA)).result).toContain("NoDrone");
    await undoably(
      () => link("second", GHOUL),
      async () => {
        expect(item(ADA, "second").holds).toEqual({ id: GHOUL.uuid, name: "Ghoul" });
        expect((await link("drone-control-unit", GHOUL)).result).toContain("Linked");
      },
    );
  });

  it("a one-handed weapon lies in the augment's slot, and goes to her pack when that is removed", async () => {
    const { ann, ada, give, fitted, undoably } = clinic(guild());
    const embed = (weapon) => ann.start(embedWeapon, ADA, { item: "embedded-weapon", weapon });
    const used = () => Object.values(slotsOf(ada())).map((place) => place.used);
    fitted(ADA, "embedded-weapon");
    give(ADA, shipped("sword", { at: "hand" }), shipped("polearm", { at: "belt" }));
    expect((await embed("polearm")).result).toContain("NotOneHanded");
    await undoably(
      () => embed("sword"),
      () => expect(used()).toEqual([0, 2, 0]),
    );
    await embed("sword");
    expect((await ann.start(moveGear, ADA, { item: "sword", at: "hand" })).result).toContain("BuiltIn");
    await ann.start(removeAugment, ADA, { item: "embedded-weapon" });
    expect(used()).toEqual([0, 2, 1]);
  });

  it("plating takes up to 3 slots, and cannot shed its notches", async () => {
    const { ann, ada, give, undoably } = clinic(guild());
    const thicken = (slots) => ann.start(thickenPlating, ADA, { item: "sub-dermal-armor", slots });
    give(ADA, shipped("sub-dermal-armor", { slots: 2, notches: 2 }));
    await undoably(
      () => thicken(3),
      () => expect(bodyOf(ada()).pack).toBe(18),
    );
    expect((await thicken(1)).result).toContain("Notched");
    expect((await thicken(4)).result).toContain("BadInput");
  });
});
