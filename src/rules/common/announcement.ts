import type { Part } from "./parts.ts";
import type { Play, Story } from "./play.ts";
import type { Text } from "./text.ts";

/** For an action whose card is only a heading, over whatever it applies and asks. Returns the title. */
export function announce(play: Play, title: Text, img: string, detail?: Text): Text {
  play.facts.push({ type: "heading", title, img, detail } satisfies Part);
  return title;
}

export function describeAnnouncement({ facts }: Story): Part[] {
  return facts.map(({ fact }) => fact as Part);
}
