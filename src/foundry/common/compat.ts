import type { RollMode } from "../../rules/common/audience.ts";

/** Everything that differs between Foundry 13 and 14. The types know only 13, so this file alone may cast. */

function isV14(): boolean {
  return game.release.generation >= 14;
}

const MODES: Partial<Record<string, RollMode>> = {
  publicroll: "public",
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
  public: "public",
  ic: "public",
  gm: "gm",
  blind: "blind",
  self: "self",
};

/** The visibility chosen under the chat log. One that a module added is taken as private, which is the safe mistake. */
export function selectedRollMode(): RollMode {
  const key = (isV14() ? "messageMode" : "rollMode") as "rollMode";
  return MODES[String(game.settings.get("core", key))] ?? "gm";
}

/** Update data for a flat object, where `null` removes a key. */
export function withRemovals<Value>(values: Record<string, Value | null>): Record<string, Value> {
  const entries = Object.entries(values).map(([key, value]) => {
    if (value !== null) return [key, value];
    return isV14() ? [key, (globalThis as { _del?: unknown })._del] : [`-=${key}`, null];
  });
  return Object.fromEntries(entries) as Record<string, Value>;
}
