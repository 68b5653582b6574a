import { icons as gameIcons } from "@iconify-json/game-icons";
import { getIconData } from "@iconify/utils";
import { writeFile } from "../common/files.ts";
import { fail, mapOrFail } from "../common/problems.ts";
import type { Mention } from "../common/sources.ts";
import type { Notice } from "./notices.ts";

const ICON_PATH = /^icons\/(?<glyphs>glyphs\/)?(?<name>[a-z0-9-]+)\.svg$/;
const SIZE = 512;
const INSET = 56;
const BONE = "#f3ead8";
const INK = "#1a1418";

export function iconBody(name: string, file = "tools/build"): string {
  return (getIconData(gameIcons, name) ?? fail(file, `there is no icon named "${name}" in game-icons.net's set`)).body;
}

/** Draws each mentioned `icons/<name>.svg` and `icons/glyphs/<name>.svg`, and returns the notice for them and `usedElsewhere`. */
export function extractIcons(mentions: Mention[], outDir: string, usedElsewhere: string[]): Notice[] {
  const icons = mentions.filter(({ text }) => text.startsWith("icons/")).filter((icon) => !namesFolder(icon));

  const names = mapOrFail(icons, ({ file, text, isInterpolated }) => {
    if (isInterpolated) fail(file, "an icon's path must be written out whole, so that the build can find it");
    const { name, glyphs } = ICON_PATH.exec(text)?.groups ?? {};
    if (!name) fail(file, `${text} must be icons/<name>.svg or icons/glyphs/<name>.svg, in lower case`);
    const body = iconBody(name, file);
    writeFile(outDir, text, svg(glyphs ? body : onTile(body)));
    return name;
  });
  return names.length > 0 ? [iconNotice([...names, ...usedElsewhere])] : [];
}

function namesFolder({ text, isInterpolated }: Mention): boolean {
  return text.endsWith("/") && !isInterpolated;
}

/** With a background of its own, an icon reads as a portrait, token or status on any map and in any theme. */
function onTile(glyph: string): string {
  const transform = `translate(${INSET} ${INSET}) scale(${(SIZE - 2 * INSET) / SIZE})`;
  const tile = `<rect width="${SIZE}" height="${SIZE}" fill="${INK}"/>`;
  return `${tile}<g transform="${transform}">${glyph.replaceAll("currentColor", BONE)}</g>`;
}

/** Foundry's canvas cannot draw an SVG that leaves out its width and height. */
function svg(body: string): string {
  const size = `width="${SIZE}" height="${SIZE}" viewBox="0 0 ${SIZE} ${SIZE}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>\n`;
}

function iconNotice(names: string[]): Notice {
  return {
    title: "Game Icons",
    licence: "CC-BY-3.0",
    text: [
      "The pictures in `icons/` and `cards/` are by Lorc, Delapouite and the other artists of https://game-icons.net, which names the",
      "artist of each. They are used under https://creativecommons.org/licenses/by/3.0/. Those outside `icons/glyphs/`",
      "have been recoloured and set on a square or a card. A picture in `assets/` that includes any of their icons names them.",
      "",
      ...[...new Set(names)].sort().map((name) => `- ${name}`),
    ].join("\n"),
  };
}
