import type { Viewer } from "../rules/common/audience.ts";
import type { Change } from "../rules/common/changes.ts";
import { Gains } from "../rules/common/gains.ts";
import type { GameNight } from "../rules/common/game-night.ts";
import { sum } from "../rules/common/numbers.ts";
import type { Part, Tone } from "../rules/common/parts.ts";
import type { Text } from "../rules/common/text.ts";
import { SHELF_SIZES } from "./archive.ts";
import type { Context } from "./context.ts";
import { partsOf } from "./history-view.ts";
import type { Action, Receipt } from "./records.ts";
import { isUndone } from "./story.ts";

/** One actor's game night, as far as the whole table may know it. */

/** Someone whom no audience names. */
const ANYONE: Viewer = { id: "", isGM: false };

export type ToldRoll = { title: Text; total: number; outcome: Text; tone: Tone; luck: number };

export interface Retelling {
  gains: Gains;
  /** Oldest first. */
  rolls: ToldRoll[];
  /** The start of her night has passed out of her history. */
  isCutShort: boolean;
}

export interface Openness {
  /** Every player can read her sheet, so a step that posted no card is no secret. */
  isOpenSheet: boolean;
  /** What is retold of a party or a ship is plain to all, though the GM rolls in secret on the way. */
  isGroup: boolean;
}

/** The best that the dice could do is 1, and the worst is 0. A card counts by its place in a suit of 14. */
function luckOf(part: Extract<Part, { type: "dice" | "cards" }>): number {
  if (part.type === "cards") return (part.faces.at(-1)?.value ?? 0) / 14;
  const { faces, sides = 6, isRollUnder } = part;
  const share = (sum(faces) - faces.length) / Math.max(1, faces.length * (sides - 1));
  return isRollUnder ? 1 - share : share;
}

function toldRoll(context: Context, action: Action): ToldRoll[] {
  const parts = isUndone(action) ? [] : partsOf(context, ANYONE, action);
  const rolled = parts.find((part) => part.type === "dice" || part.type === "cards");
  const outcome = parts.find((part) => part.type === "outcome");
  if (rolled?.total === undefined || !outcome) return [];
  return [
    { title: action.title, total: rolled.total, outcome: outcome.label, tone: outcome.tone, luck: luckOf(rolled) },
  ];
}

function isKnown(
  { rulebook }: Context,
  { action, discreet, notes }: Receipt,
  { isOpenSheet, isGroup }: Openness,
): boolean {
  if (action.audience ?? discreet) return false;
  if (!isGroup && notes.some(({ audience }) => audience)) return false;
  return (
    isOpenSheet || rulebook.procedures.some((procedure) => procedure.id === action.procedure && "describe" in procedure)
  );
}

/** A moved Item is recorded on the giver's receipt alone, so what she was given is read from the action. */
function changesTo({ archive }: Context, uuid: string, { id, action, changes }: Receipt): Change[] {
  const step = archive.action(action.home.uuid, action.id)?.steps.find((each) => each.id === id);
  return [...changes, ...(step?.changes ?? []).filter((change) => change.op === "moveItem" && change.to === uuid)];
}

export function retell(context: Context, { since, until }: GameNight, uuid: string, openness: Openness): Retelling {
  const { archive } = context;
  const isTonight = ({ at = 0 }: { at?: number }): boolean => at > since && at <= until;
  const receipts = archive
    .list(uuid, "steps")
    .map(({ record }) => record)
    .reverse();
  const undone = new Set(receipts.flatMap(({ undoes }) => undoes));
  const known = receipts
    .filter((receipt) => isTonight(receipt) && !receipt.undoes.length && !undone.has(receipt.id))
    .filter((receipt) => isKnown(context, receipt, openness));
  const begun = archive
    .list(uuid, "actions")
    .map(({ record }) => record)
    .filter(({ audience, steps }) => !audience && isTonight(steps[0] ?? {}))
    .filter(({ steps }) => !steps.some(({ asks }) => asks.some(({ consent }) => consent)));
  return {
    gains: new Gains(
      uuid,
      known.flatMap((receipt) => changesTo(context, uuid, receipt)),
    ),
    rolls: begun.reverse().flatMap((action) => toldRoll(context, action)),
    isCutShort: receipts.length >= SHELF_SIZES.steps && isTonight(receipts[0] ?? {}),
  };
}

/** Her luckiest success and her unluckiest failure. A roll that half worked stands in for a success if she had none. */
export function notable(rolls: readonly ToldRoll[]): { best?: ToldRoll; worst?: ToldRoll } {
  const byLuck = (tone: Tone): ToldRoll[] => rolls.filter((roll) => roll.tone === tone).sort((a, b) => a.luck - b.luck);
  return { best: byLuck("good").at(-1) ?? byLuck("mixed").at(-1), worst: byLuck("bad")[0] };
}
