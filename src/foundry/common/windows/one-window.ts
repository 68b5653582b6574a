import type { PrimroseWindow } from "./window.ts";

/**
 * Gives the function that opens a window of which a tab has one. It keeps the window itself, since Foundry lists one only
 * once it is drawn, and a second call before then would make another.
 */
export function oneWindow(make: () => PrimroseWindow): () => Promise<unknown> {
  let window: PrimroseWindow | undefined;
  return () => (window ??= make()).render({ force: true });
}
