import { beforeEach, describe, expect, it } from "vitest";
import type { DocumentName, Source, World } from "./world.ts";
import { applyWrite, locate, type Action } from "./writes.ts";

const SYNTHETIC = "Scene.deck.Token.bosun.Actor.sailor";
let world: World;

beforeEach(() => {
  const items = ["rope", "knife"].map((_id) => ({ _id, weight: 1 }));
  const tokens = [
    { _id: "bosun", actorId: "sailor" },
    { _id: "linked", actorId: "sailor", actorLink: true },
  ];
  const actors = [{ _id: "sailor", system: { hp: 8, max: 8 }, flags: { mark: 1 }, items }];
  world = {
    users: [],
    actors,
    items: [],
    scenes: [{ _id: "deck", tokens }],
    macros: [],
    tables: [],
    journal: [],
    folders: [],
    combats: [],
    messages: [],
    settings: {},
  };
});

function write(action: Action, type: DocumentName, parentUuid: string | null, entry: Source) {
  applyWrite(world, { action, type, parentUuid, entries: [entry], options: {} });
}

describe("the actor of an unlinked token", () => {
  it("keeps what was written to it, and follows its base in the rest", () => {
    write("update", "Actor", "Scene.deck.Token.bosun", { _id: "sailor", system: { hp: 5 } });
    write("update", "Actor", null, { _id: "sailor", system: { hp: 7, max: 12 } });
    expect(locate(world, SYNTHETIC)?.source.system).toEqual({ hp: 5, max: 12 });
    expect(locate(world, "Actor.sailor")?.source.system).toEqual({ hp: 7, max: 12 });
  });

  it("cannot delete a key that it inherits", () => {
    write("update", "Actor", "Scene.deck.Token.bosun", { _id: "sailor", flags: { "-=mark": null } });
    expect(locate(world, SYNTHETIC)?.source.flags).toEqual({ mark: 1 });
  });

  it("gains and loses items alone, and stops inheriting one that it has changed", () => {
    write("delete", "Item", SYNTHETIC, { _id: "knife" });
    write("create", "Item", SYNTHETIC, { _id: "lamp" });
    write("create", "ActiveEffect", `${SYNTHETIC}.Item.rope`, { _id: "wet" });
    write("update", "Item", "Actor.sailor", { _id: "rope", weight: 9 });
    const ownRope = { _id: "rope", weight: 1, effects: [{ _id: "wet" }] };
    expect(locate(world, SYNTHETIC)?.source.items).toEqual([ownRope, { _id: "lamp" }]);
    expect(locate(world, "Actor.sailor")?.source.items).toEqual([
      { _id: "rope", weight: 9 },
      { _id: "knife", weight: 1 },
    ]);
  });

  it("does not exist for a linked token, nor once its base is deleted", () => {
    expect(locate(world, "Scene.deck.Token.linked.Actor.sailor")).toBeUndefined();
    write("delete", "Actor", null, { _id: "sailor" });
    expect(locate(world, SYNTHETIC)).toBeUndefined();
  });
});
