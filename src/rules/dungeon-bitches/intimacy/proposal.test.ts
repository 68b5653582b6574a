import { describe, expect, it } from "vitest";
import { ADA, BEA, CAT } from "../testing/party.ts";
import { SEX_MOVES } from "./moves.ts";
import { isUnanimous, restated, withAgreement, withTerm, type Proposal } from "./proposal.ts";
import { termId } from "./terms.ts";
import { lovers } from "./testing/scenes.ts";

const PRICE = termId("price", ADA, BEA);
const CONFESS = termId("confess", BEA, ADA);

function proposed() {
  const game = lovers();
  game.teach(ADA, SEX_MOVES.banshee);
  game.teach(BEA, SEX_MOVES.nun);
  const voices = { [ADA.uuid]: "ann", [BEA.uuid]: "bo", [CAT.uuid]: "cy" };
  const { scene } = game.rehearsal([BEA, CAT]);
  return { ...game, proposal: { id: "scene", scene, voices, revision: 0, agreed: [], isSealed: false } };
}

const agreedBy = (proposal: Proposal, ...users: string[]) =>
  users.reduce((current, user) => withAgreement(current, user, current), proposal);

describe("a proposal", () => {
  it.each([
    [PRICE, ["ann"]],
    [CONFESS, ["ann", "bo"]],
    ["no such term", []],
  ])("lets %s be set by %j alone", (term, allowed) => {
    const { stage, proposal } = proposed();
    const setters = ["ann", "bo", "cy", "gm"].filter((user) => withTerm(stage, proposal, user, term, 1) !== proposal);
    expect(setters).toEqual(allowed);
  });

  it("needs everyone in it, and counts nobody else", () => {
    const { proposal } = proposed();
    expect(agreedBy(proposal, "ann", "ann", "gm", "bo").agreed).toEqual(["ann", "bo"]);
    expect(isUnanimous(agreedBy(proposal, "ann", "bo"))).toBe(false);
    expect(isUnanimous(agreedBy(proposal, "ann", "bo", "cy"))).toBe(true);
  });

  it("asks everyone again when a term changes, even back to what it was", () => {
    const { stage, proposal } = proposed();
    const changed = withTerm(stage, agreedBy(proposal, "bo"), "ann", PRICE, 2);
    const restored = withTerm(stage, changed, "ann", PRICE, 0);
    expect([changed.agreed, restored.scene]).toEqual([[], proposal.scene]);
    expect(withAgreement(restored, "cy", proposal).agreed).toEqual([]);
  });

  it("asks again when play changes what the terms would do, and only then", () => {
    const { stage, proposal, setHurt } = proposed();
    const agreed = agreedBy(withTerm(stage, proposal, "ann", PRICE, 2), "ann");
    setHurt(ADA, 1);
    expect(restated(stage, agreed).agreed).toEqual(["ann"]);
    setHurt(ADA, 3);
    expect(restated(stage, agreed).agreed).toEqual([]);
  });

  it("is fixed once it is with the ledger", () => {
    const { stage, proposal } = proposed();
    const sealed = { ...proposal, isSealed: true };
    expect(withTerm(stage, sealed, "ann", PRICE, 1)).toBe(sealed);
  });
});
