import type { Choice } from "./choice.ts";
import type { Part } from "./parts.ts";
import type { Play, Story } from "./play.ts";
import type { Text } from "./text.ts";

/** For actions whose card never changes once it is rolled: its facts are simply its parts. */

type Fact = Part | { type: "offer"; choice: Choice };

export function show(play: Play, part: Part): void {
  play.facts.push(part);
}

/** Heads the card, over whatever it applies and asks. Returns the title. */
export function announce(play: Play, title: Text, img: string, detail?: Text): Text {
  show(play, { type: "heading", title, img, detail });
  return title;
}

export function describeAnnouncement({ facts }: Story): Part[] {
  return facts.map(({ fact }) => fact as Fact).filter((fact) => fact.type !== "offer");
}

/** A choice that nobody waits for, and that can be taken only once. The procedure's `choices` must be `openOffers`. */
export function offerOnce(play: Play, choice: Omit<Choice, "id" | "standing">): void {
  play.facts.push({ type: "offer", choice: { ...choice, id: play.newId(), standing: true } } satisfies Fact);
}

export function openOffers(story: Story): Choice[] {
  return story.facts.flatMap(({ step, fact }) => {
    const offer = fact as Fact;
    return offer.type === "offer" && !story.settledBy(offer.choice.id) ? [{ ...offer.choice, needs: [step] }] : [];
  });
}
