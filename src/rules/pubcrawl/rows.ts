import { show } from "../common/announcement.ts";
import { GMS_ONLY } from "../common/audience.ts";
import type { Play } from "../common/play.ts";
import { say } from "../common/text.ts";
import type { Row } from "../common/world.ts";
import { fillBrackets } from "../tarot/brackets.ts";

/** Whatever follows this in a row is the GM's alone. */
const ASIDE = /\bGM(?: only)?:/;

function divided(text: string): [open: string, secret: string] {
  const [open = "", ...secret] = text.split(ASIDE).map((piece) => piece.trim());
  return [open, secret.join(" ")];
}

/** Puts a row on the card with its brackets filled in, and returns what it is called. */
export async function showRow(play: Play, row: Row): Promise<string> {
  const [name, secretInName] = divided(await fillBrackets(play, row.name));
  const [text, secretInText] = divided(await fillBrackets(play, row.text));
  show(play, { type: "outcome", tone: "mixed", label: name, text: text === name ? "" : text });
  const secret = `${secretInName} ${secretInText}`.trim();
  if (secret) show(play, { type: "text", text: say("PRIMROSE.Pubcrawl.Aside", { secret }), audience: GMS_ONLY });
  return name || text;
}
