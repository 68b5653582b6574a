/** How far start-up has come. Foundry makes its parts available one after another, and so does the preview. */
import { fail } from "./strictness.ts";

const PHASES = ["import", "init", "i18nInit", "documents", "setup", "ready"] as const;
export type Phase = (typeof PHASES)[number];

let current: Phase = "import";

export function enter(phase: Phase): void {
  current = phase;
}

export function hasReached(phase: Phase): boolean {
  return PHASES.indexOf(current) >= PHASES.indexOf(phase);
}

export function requirePhase(phase: Phase, what: string): void {
  if (!hasReached(phase)) fail(`${what} is not available during "${current}": it comes with "${phase}"`);
}

export function requireRegistrationOpen(what: string): void {
  if (hasReached("i18nInit")) fail(`${what} comes too late: do it in the "init" hook, before any await`);
}
