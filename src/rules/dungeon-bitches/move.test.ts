import { describe, expect, it } from "vitest";
import { boostsFor, reachesParty, rulesOf } from "./move.ts";
import { BASIC_MOVES } from "./testing/content.ts";

const MOVES = BASIC_MOVES.map(rulesOf);

describe("the basic moves", () => {
  it("are the eight of the rules, each with its stat", () => {
    expect(Object.fromEntries(MOVES.map(({ slug, stat }) => [slug, stat]))).toEqual({
      "lash-out": "hard",
      "endure-pain": "hard",
      heal: "soft",
      "reveal-truths": "soft",
      "escape-notice": "subtle",
      steal: "subtle",
      flirt: "queer",
      "commune-with-strange-powers": "queer",
    });
  });

  it("let a Bond heal more with Heal, and hurt more with Lash Out", () => {
    const boosts = MOVES.flatMap((move) => boostsFor(move).map((boost) => `${move.slug} ${boost}`));
    expect(boosts).toEqual(["heal heal", "lash-out hurt"]);
  });

  it("reach companions only where the rules say so", () => {
    const slugs = MOVES.filter((move) => reachesParty(move)).map(({ slug }) => slug);
    expect(slugs).toEqual(["endure-pain", "lash-out", "steal"]);
  });
});
