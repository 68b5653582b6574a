import type * as calls from "./api-calls.ts";

type Calls = typeof calls;

const load = (): Promise<Calls> => import("./api-calls.ts");

/** The members of `game.primrose` that work in every game. Most tables never call them, so they load on first use. */
export const api: Calls = {
  roll: async (...given) => (await load()).roll(...given),
  askSave: async (...given) => (await load()).askSave(...given),
  askCheck: async (...given) => (await load()).askCheck(...given),
  harm: async (...given) => (await load()).harm(...given),
  heal: async (...given) => (await load()).heal(...given),
  giveXp: async (...given) => (await load()).giveXp(...given),
  undo: async (...given) => (await load()).undo(...given),
};
