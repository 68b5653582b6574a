import { describe, expect, test } from "vitest";
import { sendIntent, type Intent } from "../../common/intents.ts";
import { award, bankXp } from "../../old-school/company/award.ts";
import { ADA, BAND, GOBLIN } from "../../old-school/testing/expedition.ts";
import { work } from "../../old-school/workings.ts";
import { braveRings } from "./brazier.ts";
import { lawsOfTheEngines } from "./effects.ts";
import { revealLevers } from "./levers.ts";
import { island } from "./testing/island.ts";

const cause = { id: "other", label: "A fall", physical: true, harmsOnlyLiving: false };
const harm = (amount: number, more = {}): Intent => ({
  type: "harm",
  amount,
  unit: "hitPoints",
  cause,
  price: false,
  ...more,
});

describe("Intensity of Suffering", () => {
  test.each([
    ["low", 9, "Scale.Note.harm(Ada, Scale.Factor(0.5, Engines.Title), 3, 1)"],
    ["medium", 7, undefined],
    ["high", 4, "Scale.Note.harm(Ada, Scale.Factor(2, Engines.Title), 3, 6)"],
  ])("at %s, 3 damage leaves %i of 10 hit points", async (suffering, left, note) => {
    const { ann, dice, hp, undoably } = island({ suffering });
    dice(1, 1, 1);
    await undoably(
      () => ann.start(braveRings, ADA, {}),
      (card) => expect([hp(ADA), ann.notes(card).find((line) => line.startsWith("Scale"))]).toEqual([left, note]),
    );
  });

  test("a card names the lever once it is revealed", async () => {
    const { ann, gm, home, dice } = island({ suffering: "high" });
    await gm.start(revealLevers, home, { revealed: true });
    dice(1, 1, 1);
    expect(ann.notes(await ann.start(braveRings, ADA, {})).join()).toContain(
      "Lever.suffering.Name, Engines.Setting.high",
    );
  });

  test("it outlasts the fire, and ends with the range", () => {
    const left = (engines: object) => {
      const play = island({ suffering: "high" }, engines).rehearse();
      sendIntent(play, GOBLIN, harm(2));
      return play.require(GOBLIN.uuid).system.hp.value;
    };
    expect([left({ fire: "cold" }), left({ inRange: false })]).toEqual([1, 3]);
  });

  test("damage that a save halves is rounded once", async () => {
    const { dice, rehearse } = island({ suffering: "high" });
    const play = rehearse();
    dice(20);
    await work(
      play,
      { title: "Fire", effect: "damage", amount: 7, save: "breath", onSave: "half", magical: true },
      ADA,
    );
    expect(play.require(ADA.uuid).system.hp.value).toBe(3);
  });

  test("Hurt is converted and then scaled, and a price is left alone", () => {
    const { add, rehearse } = island({ suffering: "high" });
    const [vex, play] = [add("Vex", "bitch"), rehearse()];
    sendIntent(play, vex, harm(3));
    sendIntent(play, vex, harm(1, { unit: "hurt", price: true }));
    expect(play.require(vex.uuid).system.hurt.value).toBe(3);
  });
});

describe("Capacity for Growth", () => {
  test.each([
    ["low", 12.5],
    ["medium", 25],
    ["high", 50],
  ])("at %s, a share of 25 XP is %d", async (growth, xp) => {
    const { gm, sheet, undoably } = island({ growth });
    await gm.start(bankXp, BAND, { name: "A riddle", xp: 50 });
    await undoably(
      () => gm.start(award, BAND, {}),
      (card) => expect([sheet(ADA).xp, gm.notes(card).join().includes("Engines.Title")]).toEqual([xp, xp !== 25]),
    );
  });

  test("a Dungeon Bitch carries half a point of Experience", () => {
    const { add, rehearse } = island({ growth: "low" });
    const [vex, play] = [add("Vex", "bitch"), rehearse()];
    const after = [1, 1, 3].map((amount) => {
      sendIntent(play, vex, { type: "gainXp", amount });
      const { experience, spareExperience } = play.require(vex.uuid).system;
      return `${experience} + ${spareExperience}`;
    });
    expect(after).toEqual(["0 + 0.5", "1 + 0", "2 + 0.5"]);
  });
});

test("Original Sin and Animism change no number", () => {
  const play = island({ sin: "high", animism: "high" }).rehearse();
  sendIntent(play, ADA, harm(3));
  expect([lawsOfTheEngines(play.draft), play.require(ADA.uuid).system.hp.value]).toEqual([{}, 7]);
});
