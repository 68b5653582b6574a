import * as v from "valibot";
import { limitSchema, type Limit } from "../../../rules/common/limits.ts";

/** Lines and veils that are not on the list yet. They wait in her own browser, where the world has no record of them. */

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "primrose.unsentLimits": string;
  }
}

/** By user, since one browser may serve several users and worlds. */
const byUser = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.array(limitSchema)));

function everyones(): Record<string, Limit[]> {
  const parsed = v.safeParse(byUser, game.settings.get("primrose", "unsentLimits"));
  return parsed.success ? parsed.output : {};
}

export function registerUnsent(): void {
  game.settings.register("primrose", "unsentLimits", { scope: "client", config: false, type: String, default: "" });
}

export function unsentLimits(): Limit[] {
  return everyones()[game.user.id] ?? [];
}

export function keepUnsent(limits: Limit[]): Promise<unknown> {
  const kept = Object.entries({ ...everyones(), [game.user.id]: limits }).filter(([, { length }]) => length > 0);
  return game.settings.set("primrose", "unsentLimits", JSON.stringify(Object.fromEntries(kept)));
}
