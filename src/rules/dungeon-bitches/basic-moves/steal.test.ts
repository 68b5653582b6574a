import { describe, expect, it } from "vitest";
import { ADA, APPLY, BEA, MISS, OVERWHELMING, party, SUCCESS } from "../testing/party.ts";

const WITH_BEA = { companions: [BEA.uuid] };
const TOOL = "A tool is lost or broken";

describe("Steal", () => {
  it("on a miss gives nothing", async () => {
    const { ann, adaRolls } = party();
    const at = await adaRolls("steal", MISS, WITH_BEA);
    expect([ann.options(at), ann.card(at).state]).toEqual([[], "settled"]);
  });

  it.each([
    [SUCCESS, "Leave now, or be caught"],
    [SUCCESS, "Evidence points to her"],
    [SUCCESS, TOOL],
    [OVERWHELMING, APPLY],
  ])("on a %i, with %s, gives her the loot and everyone with her 1 Experience", async (total, option) => {
    const { ann, adaRolls, experience, belongings } = party();
    const at = await adaRolls("steal", total, WITH_BEA);
    await ann.choose(at, option);
    await ann.choose(at, "Loot.Keep", { text: "Crown" });
    expect(experience()).toEqual([1, 1, 0]);
    expect(belongings(ADA)).toEqual(["Locket", "Crown"]);
    expect(ann.card(at).state).toBe(option === TOOL ? "open" : "settled");
  });

  it("alone gives the thief her Experience, and need not list the loot", async () => {
    const { ann, adaRolls, experience, belongings } = party();
    const at = await adaRolls("steal", OVERWHELMING);
    await ann.choose(at, APPLY);
    await ann.choose(at, "Loot.Unlisted");
    expect([experience(), belongings(ADA)]).toEqual([[1, 0, 0], ["Locket"]]);
  });

  it("takes the tool that she names, unless it has gone meanwhile", async () => {
    const { ann, adaRolls, belongings } = party();
    const [first, second] = [await adaRolls("steal", SUCCESS), await adaRolls("steal", SUCCESS)];
    await ann.choose(first, TOOL);
    await ann.choose(second, TOOL);
    await ann.choose(first, "Locket");
    expect(belongings(ADA)).toEqual([]);
    expect(await ann.choose(second, "Locket")).toBe("Refused.NoSuchItem(Ada)");
  });
});
