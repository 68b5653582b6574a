import type { RollMode } from "../../rules/common/audience.ts";
import type { JsonObject } from "../../rules/common/json.ts";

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

/** Data for an effect that has no duration. Without it, 14 draws no icon on the token. */
export function lastingIcon(): object {
  if (!isV14()) return {};
  const { ACTIVE_EFFECT_SHOW_ICON } = CONST as unknown as { ACTIVE_EFFECT_SHOW_ICON: { ALWAYS: number } };
  return { showIcon: ACTIVE_EFFECT_SHOW_ICON.ALWAYS };
}

/** Sets how an unlinked token that is about to be created differs from its actor. */
export function prefillDelta(token: TokenDocument.Implementation, system: JsonObject): void {
  if (isV14()) token.updateSource({ delta: { system } });
  // The types ask for every field of a delta.
  else token.delta?.updateSource({ system } as Parameters<ActorDelta["updateSource"]>[0]);
}

/** The base of a custom element. On 14 it may be moved into a detached window, and Foundry has a class for that. */
export function elementBase(): typeof HTMLElement {
  const elements: object = foundry.applications.elements;
  return "AdoptableHTMLElement" in elements ? (elements.AdoptableHTMLElement as typeof HTMLElement) : HTMLElement;
}
