import { MAX_LINE } from "../../../rules/common/input.ts";
import {
  hasLimit,
  LIMIT_KINDS,
  limitKey,
  limitProblem,
  withoutLimit,
  type Limit,
} from "../../../rules/common/limits.ts";
import { say } from "../../../rules/common/text.ts";
import { confirmed } from "../windows/confirm.ts";
import { dataOf, pressed, whileBusy } from "../windows/controls.ts";
import { LiveWindow } from "../windows/live-window.ts";
import { oneWindow } from "../windows/one-window.ts";
import { Entries } from "../windows/prompt.ts";
import { warn } from "../words.ts";
import { addLimit, listedLimits, removeLimit } from "./limits.ts";
import { keepUnsent, unsentLimits } from "./unsent-limits.ts";

function limitAt(control: HTMLElement, among: Limit[]): Limit | undefined {
  return among.find((limit) => limitKey(limit) === dataOf(control, "key"));
}

async function prune(control: HTMLElement): Promise<void> {
  const limit = limitAt(control, listedLimits());
  if (limit && (await confirmed([say("PRIMROSE.Limits.Confirm", { text: limit.text })]))) removeLimit(limit);
}

/** The table's lines and veils. Anyone adds to them, and a GM prunes them. */
class LimitsWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-limits",
    tag: "form",
    window: { title: "PRIMROSE.Limits.Title", resizable: true },
    position: { width: 560, height: 480 },
    form: { handler: LimitsWindow.#onSubmit, closeOnSubmit: false },
    actions: {
      prune: pressed((control) => prune(control)),
      takeBack: LimitsWindow.#takeBack,
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/common/table-limits.hbs" } };

  static async #onSubmit(this: LimitsWindow, _event: Event, form: HTMLFormElement): Promise<void> {
    const entries = new Entries(new FormData(form));
    const limit = { kind: entries.oneOf("kind", LIMIT_KINDS) ?? "line", text: entries.text("text") };
    const problem = limitProblem([...listedLimits(), ...unsentLimits()], limit);
    if (problem) {
      warn(problem);
      return;
    }
    await addLimit(limit);
    const field = form.querySelector<HTMLInputElement>('[name="text"]');
    if (field) field.value = "";
    this.primroseRefresh();
  }

  static #takeBack(this: LimitsWindow, event: PointerEvent, control: HTMLElement): void {
    whileBusy(event, control, async () => {
      const limit = limitAt(control, unsentLimits());
      if (limit) await keepUnsent(withoutLimit(unsentLimits(), limit));
      this.primroseRefresh();
    });
  }

  protected override primroseContext(): object {
    const listed = listedLimits();
    const unsent = unsentLimits().filter((limit) => !hasLimit(listed, limit));
    const rows = (limits: Limit[], kind: string): object[] =>
      limits.filter((limit) => limit.kind === kind).map((limit) => ({ key: limitKey(limit), text: limit.text }));
    return {
      kinds: LIMIT_KINDS.map((id) => ({
        id,
        one: say(`PRIMROSE.Limits.One.${id}`),
        many: say(`PRIMROSE.Limits.Many.${id}`),
        meaning: say(`PRIMROSE.Limits.Meaning.${id}`),
        listed: rows(listed, id),
        unsent: rows(unsent, id),
      })),
      isGM: game.user.isGM,
      hasGM: !!game.users.activeGM,
      maxLength: MAX_LINE,
    };
  }
}

export const openLimits = oneWindow(() => new LimitsWindow());
