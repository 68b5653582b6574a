import { writeFile } from "../common/files.ts";
import type { Mention } from "../common/sources.ts";
import { ironDoorMap } from "./iron-door.ts";

const MAPS = {
  "assets/maps/iron-door-gm.svg": () => ironDoorMap(true),
  "assets/maps/iron-door-players.svg": () => ironDoorMap(false),
};

/** Draws each map that the sources name. */
export function drawMaps(mentions: Mention[], outDir: string): void {
  for (const [file, draw] of Object.entries(MAPS)) {
    if (mentions.some(({ text }) => text === file)) writeFile(outDir, file, draw());
  }
}
