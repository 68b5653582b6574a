/** The Nursery doubles any healing, by whichever game's rules it comes. */
import { describe, expect, it } from "vitest";
import { made } from "../common/testing/content.ts";
import { BITCH } from "../dungeon-bitches/character.ts";
import { INTIMACY_SETTING } from "../dungeon-bitches/intimacy/mode.ts";
import { SEX_MOVES } from "../dungeon-bitches/intimacy/moves.ts";
import { shareScene } from "../dungeon-bitches/intimacy/rules.ts";
import { rehearse } from "../dungeon-bitches/intimacy/scene.ts";
import { termId, type Chosen } from "../dungeon-bitches/intimacy/terms.ts";
import { AGREE } from "../dungeon-bitches/intimacy/testing/scenes.ts";
import { shipped as move } from "../dungeon-bitches/testing/content.ts";
import { applyPoultice } from "../tarot/adventurers/remedies.ts";
import { camp } from "../tarot/crawl/camp.ts";
import { bond, tableOf } from "../tarot/crawl/testing/crawlers.ts";
import { shipped as gear } from "../tarot/testing/guild.ts";
import { ADA, mixedCrew, THE_TABLE, VEX, YVA, type MixedCrew } from "./testing/mixed-crew.ts";

const [OPEN, NURSERY] = ["open-water", "precambrian-nursery"];

function conditions({ sheet }: MixedCrew) {
  return Object.keys(sheet(YVA).conditions).filter((id) => sheet(YVA).conditions[id]);
}

describe("a camp", () => {
  async function atRecovery(sea: string, sheet: object, quickBonds = false) {
    const game = mixedCrew({ sea });
    const { table, gm, give } = game;
    Object.assign(table.settings, { realDeck: true, quickBonds });
    table.rollTables.meatgrinder = tableOf("Sample");
    table.edit(YVA, { "resolve.value": 1, "conditions.injured": true, ...sheet });
    give(YVA, gear("rations"), made("talent", "Hex", { wounded: true }));
    const card = await gm.start(camp, THE_TABLE, {});
    await gm.choose(card, "Camp.Next.actions");
    await gm.choose(card, "Camp.Next.meal", { card: "VI" });
    return { ...game, card };
  }

  it.each([
    [OPEN, "a Bond", true],
    [NURSERY, "a Bond", false],
    [OPEN, "Resolve", true],
    [NURSERY, "Resolve", false],
  ])("on %s, after she spends %s on Injured, leaves her talent wounded: %s", async (sea, spent, isWounded) => {
    const game = await atRecovery(sea, spent === "Resolve" ? {} : { bonds: [bond(ADA)] }, spent === "Resolve");
    await game.ann.choose(game.card, "Camp.Clear(Adventurer.Condition.injured)");
    expect([conditions(game), game.item(YVA, "hex").wounded]).toEqual([[], isWounded]);
  });

  it("gives no more Resolve there, since that is no healing", async () => {
    const game = await atRecovery(NURSERY, { bonds: [bond(ADA)] });
    await game.ann.choose(game.card, "Camp.Regain");
    expect([game.sheet(YVA).resolve.value, conditions(game)]).toEqual([2, ["injured"]]);
  });
});

it.each([
  [OPEN, ["stressed", "injured"]],
  [NURSERY, ["injured"]],
])("a poultice on %s brings her back from Death's Door as %j", async (sea, expected) => {
  const game = mixedCrew({ sea });
  const healer = game.add("Zoe", "adventurer", {}, ["ann"]);
  game.give(healer, gear("poultice"));
  game.table.edit(YVA, { "conditions.deathsDoor": true, "conditions.injured": true });
  const card = await game.ann.start(applyPoultice, healer, { item: "poultice", to: YVA.uuid });
  game.next("King of Cups");
  await game.ann.choose(card, "Fate.Draw");
  expect(conditions(game)).toEqual(expected);
});

describe("intimacy", () => {
  /** Vex is a Corpse Doll, and Wren a Wounded Daughter with no Hurt. Returns the Hurt of each afterwards. */
  async function share(sea: string, hurt: number, heal: number, transfer: number) {
    const game = mixedCrew({ sea });
    const { table, gm, ann, give } = game;
    const wren = game.add("Wren", BITCH, {}, ["ann"]);
    table.settings[INTIMACY_SETTING] = "intimacy";
    table.edit(VEX, { "hurt.value": hurt });
    give(VEX, move(SEX_MOVES.corpseDoll));
    give(wren, move(SEX_MOVES.daughter));
    const chosen: Chosen = { [termId("heal", VEX)]: heal, [termId("transfer", wren, VEX)]: -transfer };
    const { scene } = rehearse(gm.tab.ledger.context, { people: [VEX.uuid, wren.uuid], chosen });
    const card = await ann.start(shareScene, VEX, scene);
    for (const who of [VEX, wren]) expect(await ann.choose(card, AGREE, {}, who)).toBe("done");
    return [game.hurt(), game.sheet(wren).hurt.value];
  }

  it.each([
    [OPEN, [2, 0]],
    [NURSERY, [1, 0]],
  ])("on %s heals a Corpse Doll's 3 Hurt to %j", async (sea, expected) => {
    expect(await share(sea, 3, 1, 0)).toEqual(expected);
  });

  it("does not double Hurt that only moves", async () => {
    expect(await share(NURSERY, 3, 0, 1)).toEqual([2, 1]);
  });

  it.each([
    [3, 2, [0, 1]],
    [2, 1, [0, 0]],
  ])("with %i Hurt and %i to give, passes on only what the doubled healing has left", async (hurt, given, expected) => {
    expect(await share(NURSERY, hurt, 1, given)).toEqual(expected);
  });
});
