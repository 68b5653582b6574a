import type { Outcome } from "../../../ledger/sender.ts";
import { inWords } from "../words.ts";
import type { Scratch } from "./scratch.ts";

const PATIENCE = 15_000;
const GLANCE = 50;

/** One thing that Primrose assumes of Foundry. Its id is its key under `PRIMROSE.SelfCheck.Check.`, and it throws to fail. */
export type Checks<Given> = Record<string, (given: Given) => Promise<void> | void>;

/** What the GM's half prepares for the player's: a character that she owns, and one that she does not. */
export interface Stage {
  own: Actor.Implementation;
  other: Actor.Implementation;
}

export interface SubjectChecks {
  gm: Checks<Scratch>;
  player: Checks<Stage>;
  /** Makes the two characters for the player's half. */
  stage(scratch: Scratch): Promise<Stage>;
}

export type Result = { id: string; status: "passed" | "failed" | "skipped"; detail?: string };

/** Details are for whoever reads the bug report, and stay in English. */
export function demand(holds: unknown, what: string): asserts holds {
  if (!holds) throw new Error(`Expected ${what}.`);
}

export async function eventually(holds: () => unknown, what: string, patience = PATIENCE): Promise<void> {
  for (let waited = 0; !holds() && waited < patience; waited += GLANCE) {
    await new Promise((resolve) => setTimeout(resolve, GLANCE));
  }
  demand(holds(), what);
}

export async function applied<Sent extends Outcome>(sending: Promise<Sent>): Promise<Sent> {
  const outcome = await sending;
  const found: Outcome = outcome;
  const reason = found.status === "refused" ? `: ${inWords(found.reason)}` : "";
  demand(found.status === "done", `the step to apply, but it is ${found.status}${reason}`);
  return outcome;
}

export async function runChecks<Given>(
  checks: Checks<Given>,
  given: Given,
  onResult: (result: Result) => void,
): Promise<void> {
  for (const [id, check] of Object.entries(checks)) {
    try {
      await check(given);
      onResult({ id, status: "passed" });
    } catch (error) {
      onResult({ id, status: "failed", detail: error instanceof Error ? error.message : String(error) });
    }
  }
}
