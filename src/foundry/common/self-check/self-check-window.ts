import { say } from "../../../rules/common/text.ts";
import { isNewerWorld } from "../format.ts";
import { whileBusy } from "../windows/controls.ts";
import { PrimroseWindow } from "../windows/window.ts";
import { inBackground, inWords, warn } from "../words.ts";
import type { Result } from "./check.ts";

const TONES = { passed: "good", failed: "bad", skipped: "mixed" };

function describe({ id }: Result): string {
  return inWords(say(`PRIMROSE.SelfCheck.Check.${id}`));
}

function reportOf(results: Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `Primrose ${game.system.version}, Foundry ${game.version}`,
    navigator.userAgent,
    `Modules: ${modules.join(", ") || "none"}`,
    ...results.map(({ id, status, detail }) => `${status.toUpperCase()} ${id}${detail ? `: ${detail}` : ""}`),
  ].join("\n");
}

/** Tries what Primrose assumes of Foundry, here in this world, and gives a report to paste into a bug. */
export class SelfCheckWindow extends PrimroseWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-self-check",
    window: { title: "PRIMROSE.SelfCheck.Title" },
    position: { width: 520, height: 600 },
    actions: { run: SelfCheckWindow.#onRun },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/common/self-check.hbs" } };

  #results: Result[] = [];
  #phase: "idle" | "running" | "over" = "idle";

  static #onRun(this: SelfCheckWindow, event: PointerEvent, control: HTMLElement): void {
    if (isNewerWorld()) warn(say("PRIMROSE.Format.Locked"));
    else whileBusy(event, control, () => this.primroseRun());
  }

  async primroseRun(): Promise<void> {
    this.#results = [];
    this.#phase = "running";
    try {
      await this.render({ force: true });
      const { runSelfCheck } = await import("./gm-half.ts");
      await runSelfCheck((result) => {
        this.#results.push(result);
        inBackground(this.render());
      });
    } finally {
      this.#phase = "over";
      await this.render();
    }
  }

  protected override primroseContext(): object {
    const results = this.#results;
    const count = (wanted: Result["status"]): number => results.filter(({ status }) => status === wanted).length;
    const counts = { passed: count("passed"), failed: count("failed"), skipped: count("skipped") };
    return {
      isRunning: this.#phase === "running",
      summary: this.#phase === "over" && say("PRIMROSE.SelfCheck.Summary", counts),
      report: reportOf(results),
      results: results.map((result) => ({
        ...result,
        text: describe(result),
        tone: TONES[result.status],
        label: say(`PRIMROSE.SelfCheck.Status.${result.status}`),
      })),
    };
  }
}
