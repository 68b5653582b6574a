import { maySee, type Viewer } from "../rules/common/audience.ts";
import type { Note, Part } from "../rules/common/parts.ts";
import { say, type Text } from "../rules/common/text.ts";
import { undoOrder } from "./card-view.ts";
import type { Context } from "./context.ts";
import type { OrderOf } from "./orders.ts";
import type { Action, Edit, Receipt } from "./records.ts";
import { liveSteps, storyOf } from "./story.ts";

export interface HistoryLine {
  type: "step" | "undone" | "undo" | "edit" | "hidden";
  title: Text;
  /** The user who asked for it. */
  by: string;
  label?: Text;
  notes: Text[];
  undo?: OrderOf<"undo">;
}

export function visible(viewer: Viewer, notes: Note[]): Text[] {
  return notes.filter((note) => maySee(viewer, note)).map(({ text }) => text);
}

export function editLine(viewer: Viewer, { by, notes }: Edit): HistoryLine {
  return { type: "edit", title: say("PRIMROSE.History.ByHand"), by: by.name, notes: visible(viewer, notes) };
}

/** What its card shows her now. */
export function partsOf(context: Context, viewer: Viewer, action: Action): Part[] {
  const procedure = context.rulebook.procedures.find(({ id }) => id === action.procedure);
  try {
    return (
      procedure?.describe?.(storyOf(liveSteps(action)), context.world).filter((part) => maySee(viewer, part)) ?? []
    );
  } catch {
    // One spoilt record must not take the rest of her history with it.
    return [];
  }
}

/** How a roll stands, for the line that began it. */
export function resultOf(context: Context, viewer: Viewer, action: Action): Text | undefined {
  const parts = partsOf(context, viewer, action);
  const total = parts.find((part) => part.type === "dice" || part.type === "cards")?.total;
  const outcome = parts.find((part) => part.type === "outcome")?.label;
  return total === undefined || !outcome ? undefined : say("PRIMROSE.History.Result", { total, outcome });
}

function stepLine(context: Context, viewer: Viewer, receipt: Receipt, undone: ReadonlySet<string>): HistoryLine {
  const { id, action: head, by, label, undoes, notes } = receipt;
  if (!maySee(viewer, head)) return { type: "hidden", title: say("PRIMROSE.History.Hidden"), by: "", notes: [] };
  const action = context.archive.action(head.home.uuid, head.id);
  const step = action && liveSteps(action).find((live) => live.id === id);
  return {
    type: undoes.length ? "undo" : undone.has(id) ? "undone" : "step",
    title: head.title,
    by: by.name,
    label: step?.type === "start" && action ? resultOf(context, viewer, action) : label,
    notes: visible(viewer, notes),
    undo: step && undoOrder(context, viewer, action, step),
  };
}

/** An actor's recent steps and hand edits, newest first, as one viewer may see them. */
export function viewHistory(context: Context, viewer: Viewer, uuid: string): (HistoryLine & { id: string })[] {
  const receipts = context.archive.list(uuid, "steps");
  const undone = new Set(receipts.flatMap(({ record }) => record.undoes));
  // A private step that changed nothing of hers has nothing to explain, and its mere presence could give a result away.
  const shown = receipts.filter(({ record }) => record.changes.length > 0 || maySee(viewer, record.action));
  return [
    ...shown.map(({ order, record }) => ({ order, id: record.id, line: stepLine(context, viewer, record, undone) })),
    ...context.archive
      .list(uuid, "edits")
      .map(({ order, record }) => ({ order, id: record.id, line: editLine(viewer, record) })),
  ]
    .sort((a, b) => b.order - a.order)
    .map(({ id, line }) => ({ ...line, id }));
}
