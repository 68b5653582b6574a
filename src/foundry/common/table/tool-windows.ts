import type { Tool } from "../subject.ts";
import { report } from "../words.ts";

type Application = foundry.applications.api.ApplicationV2.Any;

/** The window that each tool opened last, by the tool's label. */
const opened = new Map<string, Application>();

function openWindows(): Application[] {
  return [...foundry.applications.instances.values()];
}

/**
 * Uses a tool, or raises the window that it has open. Resolves as soon as there is a window to see, since a tool that
 * opens a form does not finish until the form is closed.
 */
export async function useTool(tool: Tool): Promise<void> {
  const before = openWindows();
  const own = before.find((window) => window === opened.get(tool.label));
  if (own) {
    await own.render({ force: true });
    own.bringToFront();
    return;
  }

  let hook = 0;
  const appeared = new Promise<void>((resolve) => {
    hook = Hooks.on("renderApplicationV2", (window) => {
      if (!window.hasFrame || before.includes(window)) return;
      opened.set(tool.label, window);
      resolve();
    });
  });
  try {
    await Promise.race([appeared, tool.open().catch(report)]);
  } finally {
    Hooks.off("renderApplicationV2", hook);
  }
}
