import { describe, expect, it } from "vitest";
import { words } from "../../ledger/testing/words.ts";
import type { RollInput } from "./roll-setup.ts";
import { roll } from "./roll.ts";
import { ADA, APPLY, BEA, CAT, GUARD, OVERWHELMING, party, SUCCESS } from "./testing/party.ts";

const FORWARD = { id: "f", value: 1, reason: "surprise", from: "" };

describe("a roll", () => {
  it("adds the stat, a +1 forward, a lasting and a typed modifier, and names each source", async () => {
    const { table, ann, adaRolls, sheet } = party();
    const modifiers = [{ id: "m", value: -1, reason: "a limp", stat: "" }];
    table.edit(ADA, { "stats.subtle": 1, forward: [FORWARD], modifiers });
    const at = await adaRolls("steal", 6, { modifier: 2, reason: "darkness" });
    const dice = ann.card(at).parts.find((part) => part.type === "dice")!;
    expect([dice.faces, dice.total]).toEqual([[3, 3], 9]);
    expect(dice.modifiers.map(({ value, source }) => `${value} ${words(source)}`)).toEqual([
      "1 Stat.subtle",
      "-1 a limp",
      "1 Modifier.Forward(surprise)",
      "2 darkness",
    ]);
    expect(sheet(ADA)).toMatchObject({ forward: [], modifiers });
  });

  it("leaves a +1 forward that she keeps, and gives back one that it used when undone", async () => {
    const { table, gm, adaRolls, sheet, resultOf } = party();
    table.edit(ADA, { forward: [FORWARD] });
    expect(resultOf(await adaRolls("steal", 6, { keep: ["f"] }))).toEqual([6, "bad"]);
    const at = await adaRolls("steal", 6);
    expect(resultOf(at)).toEqual([7, "mixed"]);
    await gm.undo(at);
    expect(sheet(ADA).forward).toEqual([FORWARD]);
  });

  it("may use another stat, or a stat by itself, with that stat's lasting modifiers", async () => {
    const { table, adaRolls, resultOf } = party();
    table.edit(ADA, { "stats.queer": 3, modifiers: [{ id: "m", value: 1, reason: "", stat: "queer" }] });
    expect(resultOf(await adaRolls("steal", 6))).toEqual([6, "bad"]);
    expect(resultOf(await adaRolls("steal", 6, { stat: "queer" }))).toEqual([10, "good"]);
    expect(resultOf(await adaRolls(undefined, 5, { stat: "queer" }))).toEqual([9, "mixed"]);
  });

  it("keeps the move as it was rolled, even if the Item is then deleted", async () => {
    const { table, ann, adaRolls, experience } = party();
    const at = await adaRolls("move-steal", OVERWHELMING);
    table.byHand({ type: "deleteItem", uuid: ADA.uuid, id: "move-steal" });
    await ann.choose(at, APPLY);
    expect(experience()).toEqual([1, 0, 0]);
  });

  it("counts each of the group once", async () => {
    const { ann, adaRolls, experience } = party();
    await ann.choose(await adaRolls("steal", OVERWHELMING, { companions: [ADA.uuid, BEA.uuid, BEA.uuid] }), APPLY);
    expect(experience()).toEqual([1, 1, 0]);
  });

  it("needs no GM while it touches only her", async () => {
    const { gm, ann, adaRolls, experience } = party();
    gm.leave();
    expect(await ann.choose(await adaRolls("steal", OVERWHELMING), APPLY)).toBe("done");
    expect(experience()).toEqual([1, 0, 0]);
  });

  it.each<[RollInput, string]>([
    [{}, "Refused.NeedsStat"],
    [{ move: "fly" }, "Refused.NoSuchMove(Ada, fly)"],
    [{ move: "flirt", target: "Actor.Nobody" }, "Refused.NoSuchActor"],
    [{ move: "flirt", target: CAT.uuid }, "Refused.Broken(Cat)"],
    [{ move: "steal", companions: [CAT.uuid] }, "Refused.Broken(Cat)"],
    [{ move: "steal", companions: [GUARD.uuid] }, "Refused.NotACharacter(Guard)"],
    [{ move: "steal", modifier: 11 }, "Refused.BadInput(modifier"],
    [{ move: "steal", modifier: 0.5 }, "Refused.BadInput(modifier"],
  ])("with %j is refused as %s", async (input, reason) => {
    const { adaRolls, setHurt } = party();
    setHurt(CAT, 5);
    expect((await adaRolls(undefined, SUCCESS, input)).result).toContain(reason);
  });

  it("is not for NPCs or the Broken", async () => {
    const { gm, setHurt } = party();
    setHurt(ADA, 5);
    expect((await gm.start(roll, GUARD, { stat: "hard" })).result).toBe("Refused.NotACharacter(Guard)");
    expect((await gm.start(roll, ADA, { stat: "hard" })).result).toBe("Refused.Broken(Ada)");
  });
});
