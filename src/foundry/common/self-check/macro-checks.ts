import { demand } from "./check.ts";

export async function callLinks(): Promise<void> {
  const drawn = await foundry.applications.ux.TextEditor.implementation.enrichHTML("<p>[[/save poison]]{Gas}</p>");
  demand(/<primrose-call [^>]*data-command="save poison"[^>]*>Gas</.test(drawn), `a link to a save, and not ${drawn}`);
}

/** None is run, since each acts on the GM's targets. */
export async function macros(): Promise<void> {
  const packed = (await game.packs.get("primrose.macros")?.getDocuments()) ?? [];
  const isWhole = (each: unknown): boolean => each instanceof Macro && each.command.includes("game.primrose.");
  demand(packed.length && packed.every(isWhole), "the shipped macros to load");
}
