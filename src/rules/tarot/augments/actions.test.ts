import { expect, it } from "vitest";
import { slotsOf } from "../adventurers/slots.ts";
import { markEngaged, setZone, track } from "../challenge/positions.ts";
import { fight, ids } from "../testing/fight.ts";
import { ADA, BEA, GHOUL, shipped, THE_TABLE } from "../testing/guild.ts";
import { embedWeapon, linkDrone, resetAugment } from "./fittings.ts";
import { clinic } from "./testing/clinic.ts";
import { useAugment } from "./uses.ts";

/** It is Ada's turn, and the ghoul's Initiative is 10. */
async function brawl(...slugs: string[]) {
  const kit = clinic(await fight());
  kit.fitted(ADA, ...slugs);
  await kit.open();
  return { ...kit, state: () => [kit.sheet(ADA).resolve.value, ...kit.sheet(GHOUL).effects.map(({ id }) => id)] };
}

it.each([
  ["boltagon-modulator", "cups-7", [3, "deafen"]],
  ["bright-eyes", "cups-7", [3, "blind"]],
  ["bright-eyes", "cups-6", [3]],
])("%s with %s leaves %j", async (slug, card, after) => {
  const { act, state, undoably } = await brawl(slug);
  await undoably(
    () => act(ADA, card, "overwhelm", GHOUL),
    () => expect(state()).toEqual(after),
  );
});

it("an augment needs its Resolve, its voice and its card", async () => {
  const { ann, act, afflict, table } = await brawl("boltagon-modulator");
  const shout = async (input = {}) => (await act(ADA, "cups-7", "overwhelm", GHOUL, input)).result;
  expect((await ann.start(useAugment, ADA, { item: "boltagon-modulator" })).result).toContain("TakesCard");
  table.edit(ADA, { "resolve.value": 1 });
  expect(await shout({ resolve: true })).toContain("NoResolve");
  afflict(ADA, "silence");
  expect(await shout()).toContain("Silenced");
});

it("Bright Eyes works on her own turn, on someone she is engaged with", async () => {
  const { gm, ann, act, fitted } = await brawl("bright-eyes");
  fitted(BEA, "bright-eyes");
  expect((await act(BEA, "pentacles-10", "overwhelm", GHOUL)).result).toContain("NotMinor");
  await gm.start(track, THE_TABLE, { what: "engagement", isOn: true });
  expect((await act(ADA, "cups-7", "overwhelm", GHOUL)).result).toContain("NotEngaged");
  await ann.start(markEngaged, ADA, { target: GHOUL.uuid, isOn: true });
  expect((await act(ADA, "cups-7", "overwhelm", GHOUL)).result).toBe("done");
});

it("the Boltagon Modulator Notches what a foe holds, or the scenery", async () => {
  const { ann, act, arm, item, state, texts, undoably } = await brawl("boltagon-modulator");
  arm(GHOUL, "sword");
  await undoably(
    () => act(ADA, "cups-7", "shatter", GHOUL),
    async (card) => {
      await ann.choose(card, "Sword");
      expect([item(GHOUL, "sword").notches, state()]).toEqual([1, [3]]);
    },
  );
  expect(texts(await act(ADA, "cups-7", "shatter"))).toContain("Augment.Note.Scenery");
});

it("the Hand Grenade sets one value against all who are marked, and costs a hand until it is replaced", async () => {
  const { ann, ada, act, left, totals, undoably } = await brawl("hand-grenade");
  const hurl = () => act(ADA, "cups-8", "detonate", GHOUL, { targets: ids(GHOUL, BEA) });
  await undoably(hurl, (card) =>
    expect([totals(card).toSorted(), left(GHOUL), slotsOf(ada()).hand.max]).toEqual([[10, 10, 14], [3, 1], 1]),
  );
  await hurl();
  await ann.start(resetAugment, ADA, { item: "hand-grenade" });
  expect(slotsOf(ada()).hand.max).toBe(2);
});

it("the Hand Grenade needs an empty hand, and with zones on catches the unmarked too", async () => {
  const { gm, bo, act, arm, fitted, totals } = await brawl("hand-grenade");
  fitted(BEA, "hand-grenade");
  arm(BEA, "polearm");
  expect((await act(BEA, "cups-8", "detonate", GHOUL)).result).toContain("HandsFull");
  await gm.start(track, THE_TABLE, { what: "zones", isOn: true });
  await gm.start(setZone, GHOUL, { zone: "Roof" });
  await bo.start(setZone, BEA, { zone: "Roof" });
  expect(totals(await act(ADA, "cups-8", "detonate", GHOUL))).toHaveLength(3);
});

it("a linked drone is commanded with Cups, even in silence", async () => {
  const { ann, act, afflict, totals } = await brawl("drone-control-unit");
  afflict(ADA, "silence");
  expect((await act(ADA, "swords-5", "commandDrone")).result).toContain("Unlinked");
  await ann.start(linkDrone, ADA, { item: "drone-control-unit", name: "Wasp" });
  expect(totals(await act(ADA, "swords-5", "commandDrone"))).toEqual([7]);
});

it("Speech Encryption is offered with a card", async () => {
  const { bo, act, fitted, state, undoably } = await brawl("speech-encryption");
  fitted(BEA, "speech-encryption");
  await undoably(
    () => act(ADA, "swords-5", "encrypt"),
    async (card) => {
      await bo.choose(card, "Augment.Channel.Join");
      expect(state()).toEqual([3]);
    },
  );
});

it("an embedded weapon cannot be Disarmed or thrown, and needs a hand only to strike", async () => {
  const { ann, act, arm, give, fighter, left, undoably } = await brawl("embedded-weapon");
  const stab = (way = "dagger") => act(ADA, "swords-9", "attack", GHOUL, { way });
  give(ADA, shipped("dagger"));
  await ann.start(embedWeapon, ADA, { item: "embedded-weapon", weapon: "dagger" });
  expect((await act(GHOUL, "major-9", "roughhouse", ADA, { way: "disarm" })).result).toBe("done");
  expect(fighter(ADA).dropped).toEqual([]);
  await undoably(stab, () => expect(left(GHOUL)).toEqual([3, 1]));
  expect((await stab("dagger thrown")).result).toContain("NoWay");
  arm(ADA, "polearm");
  expect((await stab()).result).toContain("NoWay");
});
