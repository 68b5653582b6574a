import type { Choice } from "./choice.ts";
import type { Json } from "./json.ts";
import type { Part } from "./parts.ts";
import type { Play, Story } from "./play.ts";
import type { Text } from "./text.ts";

/** For actions whose facts are simply its parts. */

type Shown = Part & { key?: string };
type Fact = Shown | { type: "offer"; choice: Choice } | { type: "memo"; topic: string; data: Json };

/** A part with a `key` takes the place of an earlier one with the same key. */
export function show(play: Play, part: Part, key?: string): void {
  play.facts.push({ ...part, key } satisfies Fact);
}

/** Keeps something with the action, for its later steps or its `describe`. It goes when its step is undone. */
export function remember(play: Play, topic: string, data: Json): void {
  play.facts.push({ type: "memo", topic, data } satisfies Fact);
}

export function memosIn({ facts }: Story, topic: string): Json[] {
  return facts
    .map(({ fact }) => fact as Fact)
    .flatMap((fact) => (fact.type === "memo" && fact.topic === topic ? [fact.data] : []));
}

/** Heads the card, over whatever it applies and asks. Returns the title. */
export function announce(play: Play, title: Text, img: string, detail?: Text): Text {
  show(play, { type: "heading", title, img, detail });
  return title;
}

export function describeAnnouncement({ facts }: Story): Part[] {
  const shown = facts.map(({ fact }) => fact as Fact).filter((fact) => fact.type !== "offer" && fact.type !== "memo");
  return [...new Map(shown.map((part, index) => [part.key ?? index, part])).values()];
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
