import { cpus } from "node:os";
import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";
import { format } from "prettier";
import type { Row } from "./figures.ts";

const ORDER = ["size", "latency", "frames", "campaign", "opening", "windows"];

/** Prints the table that docs/performance.md holds. */
export default class Report implements Reporter {
  readonly #rows = new Map<string, Row[]>();

  onTestEnd({ parent }: TestCase, { annotations }: TestResult): void {
    const rows = annotations.filter(({ type }) => type === "row").map(({ description }) => JSON.parse(description!));
    this.#rows.set(parent.title.replace(".bench.ts", ""), rows);
  }

  async onExit(): Promise<void> {
    const lines = ORDER.flatMap((name) =>
      (this.#rows.get(name) ?? []).map(({ what, measured, target = "", holds }) => [
        `\`${name}\``,
        what,
        measured,
        target,
        holds === undefined ? "" : holds ? "yes" : "**no**",
      ]),
    );
    const table = [["Name", "What", "Measured", "Target", "Holds"], Array(5).fill("-"), ...lines];
    const markdown = table.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
    const machine = `${cpus().length} cores (${cpus()[0]?.model}), Node ${process.versions.node}`;
    console.log(
      `\n${await format(markdown, { parser: "markdown" })}\nMeasured on ${machine}${process.env.QUICK ? ", with a fifth of the samples" : ""}.`,
    );
  }
}
