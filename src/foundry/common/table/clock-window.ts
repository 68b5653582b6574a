import { viewHistory, type HistoryLine } from "../../../ledger/history-view.ts";
import type { Outcome } from "../../../ledger/sender.ts";
import {
  advanceClock,
  CLOCK_TITLE,
  MAX_SPAN,
  spanInWords,
  SPANS,
  timeInWords,
  UNITS,
} from "../../../rules/common/clock.ts";
import { equal } from "../../../rules/common/json.ts";
import { say } from "../../../rules/common/text.ts";
import { ledger, viewer } from "../ledger/connection.ts";
import { dataOf, whileBusy } from "../windows/controls.ts";
import { onEveryClick } from "../windows/every-click.ts";
import { LiveWindow } from "../windows/live-window.ts";
import { oneWindow } from "../windows/one-window.ts";
import { accepted, Entries } from "../windows/prompt.ts";
import { findTable } from "./table-model.ts";
import { startOnTable } from "./table.ts";

/** Older steps are in the Table's history. */
const RECENT = 3;

async function pass(seconds: number): Promise<Outcome> {
  return startOnTable(advanceClock, { seconds });
}

function recentSteps(): HistoryLine[] {
  const table = findTable();
  const lines = table ? viewHistory(ledger().context, viewer(), table.uuid) : [];
  return lines.filter(({ title, undo }) => undo && equal(title, CLOCK_TITLE)).slice(0, RECENT);
}

/** Where the GM lets time pass, and takes it back. */
class ClockWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-clock",
    tag: "form",
    window: { title: "PRIMROSE.Clock.Open" },
    position: { width: 380, top: 60 },
    form: { handler: ClockWindow.#onSubmit, closeOnSubmit: false },
    actions: {
      pass(event: PointerEvent, control: HTMLElement): void {
        onEveryClick(event, control, () => pass(Number(dataOf(control, "seconds"))));
      },
      undo(event: PointerEvent, control: HTMLElement): void {
        const order = recentSteps().find(({ undo }) => undo?.step === dataOf(control, "key"))?.undo;
        if (order) whileBusy(event, control, () => ledger().send(order));
      },
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/common/table-clock.hbs" } };

  #isSubmitting = false;

  static async #onSubmit(this: ClockWindow, _event: Event, form: HTMLFormElement): Promise<void> {
    if (this.#isSubmitting) return;
    this.#isSubmitting = true;
    try {
      const entries = new Entries(new FormData(form));
      const seconds = Object.entries(UNITS).reduce((sum, [unit, size]) => sum + entries.number(unit) * size, 0);
      if (await accepted(pass(seconds))) form.reset();
    } finally {
      this.#isSubmitting = false;
    }
  }

  protected override primroseContext(): object {
    return {
      time: timeInWords(game.time.worldTime),
      spans: Object.entries(SPANS).map(([id, seconds]) => ({
        seconds,
        label: say(`PRIMROSE.Clock.Span.${id}`),
        length: spanInWords(seconds),
      })),
      units: Object.entries(UNITS).map(([id, size]) => ({
        id,
        label: say(`PRIMROSE.Clock.Unit.${id}`),
        max: MAX_SPAN / size,
      })),
      recent: recentSteps(),
    };
  }
}

export const openClock = oneWindow(() => new ClockWindow());
