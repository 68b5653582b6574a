import type { Plain } from "../../data/objects.ts";
import { Hooks } from "./hooks.ts";
import { world } from "./session.ts";
import { settings } from "./settings.ts";
import { guard } from "./strictness.ts";

let worldTime = Number(world.settings["core.time"] ?? 0);

export function registerTimeSetting(): void {
  settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange(value, options, userId) {
      const delta = Number(value) - worldTime;
      worldTime = Number(value);
      Hooks.callAll("updateWorldTime", worldTime, delta, options, userId);
    },
  });
}

async function set(seconds: number, options?: Plain): Promise<number> {
  await settings.set("core", "time", seconds, options);
  return worldTime;
}

export const time = guard("game.time", {
  get worldTime(): number {
    return worldTime;
  },
  set,
  /** A read and then a write, so two at once lose one. */
  advance: (seconds: number, options?: Plain) => set(worldTime + seconds, options),
});
