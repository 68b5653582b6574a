import type { Story } from "../rules/common/play.ts";
import type { Action, Step } from "./records.ts";

/** The steps that stand: neither undone, nor undos themselves. */
export function liveSteps({ steps }: Pick<Action, "steps">): Step[] {
  const undone = new Set(steps.flatMap((step) => step.undoes));
  return steps.filter((step) => step.type !== "undo" && !undone.has(step.id));
}

export function isUndone(action: Action): boolean {
  return liveSteps(action).length === 0;
}

export function isClosed(action: Action): boolean {
  return liveSteps(action).some((step) => step.type === "close");
}

export function closeAttempt(action: Action): number {
  return action.steps.filter((step) => step.type === "close").length;
}

export function storyOf(steps: readonly Step[]): Story {
  return {
    facts: steps.flatMap((step) => step.facts.map((fact) => ({ step: step.id, fact }))),
    settledBy: (choice) => steps.find((step) => step.choice === choice)?.id,
  };
}

/** A step and all that rest on it, newest first. Everything rests on the start. */
export function withDependants(action: Action, step: Step): Step[] {
  const found = [step];
  for (const later of liveSteps(action)) {
    const rests = step.type === "start" || found.some(({ id }) => later.needs.includes(id));
    if (later.id !== step.id && rests) found.unshift(later);
  }
  return found;
}
