import { describe, expect, it } from "vitest";
import { ADA, BEA, party } from "../dungeon-bitches/testing/party.ts";
import { handOver } from "./hand-over.ts";

describe("handing over a belonging", () => {
  it("moves it whole to someone whom she does not own, and back on undo", async () => {
    const { table, ann, belongings } = party();
    const locket = table.doc(ADA)?.items.at(-1);
    const at = await ann.start(handOver, ADA, { item: "locket", to: BEA.uuid });
    expect([belongings(ADA), table.doc(BEA)?.items.at(-1)]).toEqual([[], locket]);
    await ann.undo(at);
    expect([belongings(ADA), belongings(BEA)]).toEqual([["Locket"], []]);
  });

  it.each([
    ["a move", { item: "move-steal", to: BEA.uuid }, "Refused.NoSuchItem(Ada)"],
    ["herself", { item: "locket", to: ADA.uuid }, "HandOver.HasIt(Ada, Ada, Locket)"],
    ["nobody", { item: "locket", to: "Actor.Nobody" }, "Refused.NoSuchActor"],
  ])("is refused for %s", async (_, input, reason) => {
    const { ann, belongings } = party();
    expect([(await ann.start(handOver, ADA, input)).result, belongings(ADA)]).toEqual([reason, ["Locket"]]);
  });
});
