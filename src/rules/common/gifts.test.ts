import { describe, expect, it } from "vitest";
import { GAMES, gamesIn } from "./games.ts";
import { inPlay, isOwedGift, successor } from "./gifts.ts";

const empty = { id: "empty", game: "old-school", isBlank: true };
const made = { id: "made", game: "tarot", isBlank: false };

describe("the games of a world", () => {
  it("are read once each, in their usual order, from whatever is stored", () => {
    expect(gamesIn(["tarot", "chess", "old-school", "tarot"])).toEqual(["old-school", "tarot"]);
    for (const spoilt of [null, "tarot", { tarot: true }, [3]]) expect(gamesIn(spoilt)).toEqual([]);
  });
});

describe("an empty character", () => {
  it("is owed to a newcomer who has none in a game that is played", () => {
    expect(isOwedGift({ holds: [] }, GAMES)).toBe(true);
    expect(isOwedGift({ holds: [made] }, ["old-school"])).toBe(true);
    expect(isOwedGift({ holds: [made] }, GAMES)).toBe(false);
    expect(isOwedGift({ holds: [empty] }, GAMES)).toBe(false);
  });

  it("is not given again once deleted, nor to someone who was passed over", () => {
    expect(isOwedGift({ holds: [], gift: "empty" }, GAMES)).toBe(false);
    expect(isOwedGift({ holds: [], gift: "" }, GAMES)).toBe(false);
  });

  it("comes after a character that is made", () => {
    expect(inPlay({ holds: [empty, made] }, GAMES)).toEqual([made, empty]);
  });

  it("gives way as her assigned character to one that she makes in another game", () => {
    const player = { holds: [empty, made], gift: "empty", assigned: "empty" };
    expect(successor(player, GAMES)).toBe(made);
    expect(successor(player, ["old-school"])).toBeUndefined();
    expect(successor({ ...player, holds: [{ ...empty, isBlank: false }, made] }, GAMES)).toBeUndefined();
    expect(successor({ ...player, assigned: "another" }, GAMES)).toBeUndefined();
    expect(successor({ ...player, gift: undefined }, GAMES)).toBeUndefined();
  });
});
