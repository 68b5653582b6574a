import { expect, it } from "vitest";
import { words } from "../../../ledger/testing/words.ts";
import { advanceClock } from "../../common/clock.ts";
import { ADVENTURER } from "../adventurer.ts";
import { bestow } from "../adventurers/bestow.ts";
import { markCondition } from "../adventurers/marks.ts";
import { applyPoultice, tinker } from "../adventurers/remedies.ts";
import { ADA, BEA, guild, shipped, THE_TABLE } from "../testing/guild.ts";
import { readoutOf } from "./biomonitor.ts";
import { skullSignal } from "./brain-box.ts";
import { isEncrypting } from "./cipher.ts";
import { clinic } from "./testing/clinic.ts";
import { useAugment, useInterface } from "./uses.ts";

const NOTCH = "Wound.Notch(Sub-dermal Armor)";

it("Sub-dermal Armor soaks all but Piercing, and is mended when its notches are full", async () => {
  const { gm, ann, bo, give, item, undoably } = clinic(guild());
  const hurt = (amount, severity = "plain") =>
    gm.start(bestow, THE_TABLE, { to: [ADA.uuid], gift: "wounds", amount, severity });
  give(ADA, shipped("sub-dermal-armor", { slots: 2 }));
  give(BEA, shipped("tinkers-kit"));
  expect(ann.options(await hurt(1, "piercing"))).not.toContain(NOTCH);
  await undoably(
    () => hurt(3),
    async (card) => {
      await ann.choose(card, NOTCH);
      await ann.choose(card, NOTCH);
      expect([
        item(ADA, "sub-dermal-armor").notches,
        ann.options(card).includes(NOTCH),
        gm.notes(card).join().includes("Destroyed"),
      ]).toEqual([2, false, false]);
      await undoably(
        () => bo.start(tinker, BEA, { item: "tinkers-kit", owner: ADA.uuid, notched: "sub-dermal-armor" }),
        () => expect(item(ADA, "sub-dermal-armor").notches).toBe(1),
      );
    },
  );
});

it("the Brain Box fires with the Wound that marks Death's Door", async () => {
  const { gm, ann, give, item, undoably } = clinic(guild());
  give(ADA, shipped("brain-box", { does: { ...shipped("brain-box").system.does, deluxe: true } }));
  await undoably(
    () => gm.start(bestow, THE_TABLE, { to: [ADA.uuid], gift: "wounds", amount: 2 }),
    async (card) => {
      await ann.choose(card, "Adventurer.Condition.injured");
      expect(item(ADA, "brain-box").fired).toBe(false);
      await ann.choose(card, "Adventurer.Condition.deathsDoor");
      expect([item(ADA, "brain-box").fired, ...gm.notes(card).slice(-2)]).toEqual([
        true,
        "Augment.Note.Ejects(Ada, Brain Box)",
        "Augment.Note.Deluxe",
      ]);
    },
  );
});

it("the Brain Box counts down 24 hours on the world clock, and fires only once", async () => {
  const { gm, ann, world, fitted, item } = clinic(guild());
  const wait = (hours) => gm.start(advanceClock, THE_TABLE, { seconds: hours * 3600 });
  const mark = (active) => ann.start(markCondition, ADA, { condition: "deathsDoor", active });
  const signal = () => words(skullSignal(item(ADA, "brain-box"), world.time));
  fitted(ADA, "brain-box");
  await wait(5);
  await mark(true);
  await wait(21);
  await mark(false);
  await mark(true);
  expect(signal()).toContain("Clock.Many.hours(3)");
  await wait(3);
  expect(signal()).toBe("Augment.State.Flat");
});

it("the Biomonitor shows her condition, and gives favor to a poultice", async () => {
  const { gm, ann, bo, ada, table, give, fitted, stack, sheet, undoably } = clinic(guild());
  table.edit(ADA, { "conditions.deathsDoor": true });
  expect(readoutOf(ada())).toBeUndefined();
  fitted(ADA, "biomonitor-beacon");
  expect(words(readoutOf(ada()))).toContain("Adventurer.Condition.deathsDoor");
  give(BEA, shipped("poultice"));
  await undoably(
    () => bo.start(applyPoultice, BEA, { item: "poultice", to: ADA.uuid }),
    async (card) => {
      stack("10 of Cups");
      await ann.choose(card, "Fate.Draw");
      expect([
        gm.card(card).parts.find(({ type }) => type === "cards").total,
        sheet(ADA).conditions.deathsDoor,
      ]).toEqual([14, false]);
    },
  );
});

it("Speech Encryption costs each 1 Resolve once, and nothing until somebody joins", async () => {
  const { gm, ann, bo, add, world, fitted, sheet, item, undoably } = clinic(guild());
  const use = () => ann.start(useAugment, ADA, { item: "speech-encryption" });
  const cy = add("Cy", ADVENTURER);
  const resolve = () => [ADA, BEA, cy].map((who) => sheet(who).resolve.value);
  fitted(ADA, "speech-encryption");
  expect((await use()).result).toContain("NoPartner");
  for (const who of [BEA, cy]) fitted(who, "speech-encryption");
  await undoably(use, async (card) => {
    expect(resolve()).toEqual([4, 4, 4]);
    await bo.choose(card, "Augment.Channel.Join");
    await gm.choose(card, "Augment.Channel.Join", {}, cy);
    expect(resolve()).toEqual([3, 3, 3]);
    expect([0, 600].map((later) => isEncrypting(item(BEA, "speech-encryption"), world.time + later))).toEqual([
      true,
      false,
    ]);
  });
});

it("pure fiction posts a card that says so, and a cost is paid outside a Challenge too", async () => {
  const { ann, fitted, texts, sheet, undoably } = clinic(guild());
  fitted(ADA, "internal-communication-device", "bright-eyes");
  expect(texts(await ann.start(useAugment, ADA, { item: "internal-communication-device" }))).toEqual([
    expect.stringContaining("calls a contact"),
    "Challenge.Fiction",
  ]);
  expect(texts(await ann.start(useInterface, ADA, {}))).toContain("Augment.MadeBy(Augment.Maker.swords)");
  await undoably(
    () => ann.start(useAugment, ADA, { item: "bright-eyes" }),
    () => expect(sheet(ADA).resolve.value).toBe(3),
  );
});
