import assert from "node:assert";
import { readFileSync } from "node:fs";
import type { Pointer, User } from "../../../../ledger/testing/user.ts";
import type { Json } from "../../../common/json.ts";
import type { Text } from "../../../common/text.ts";
import type { Ref } from "../../../common/world.ts";
import { GEAR } from "../../items.ts";
import { MONSTER } from "../../monster.ts";
import { made } from "../../testing/content.ts";
import { BAND, expedition } from "../../testing/expedition.ts";
import { addMember } from "../muster.ts";
import { pressOn } from "../travel.ts";

const ENGLISH = JSON.parse(readFileSync(new URL("../../../../../lang/en.json", import.meta.url), "utf8"));

/** These cards nest their phrases too deeply to be read as keys. A slot that is given no value fails the test. */
function words(text: Text | number): string {
  if (typeof text !== "object") return String(text);
  if ("list" in text) return text.list.map(words).join(", ");
  const phrase = text.key.split(".").reduce((group, key) => group[key], ENGLISH);
  return phrase.replace(/{(\w+)}/g, (_: string, slot: string) => words(text.values![slot] ?? assert.fail(slot)));
}

/** Neither delver has a bag, so each 4 slots cost her 3". */
export const rocks = (slots: number) => made(GEAR, "Rocks", { slots, bundle: 1, quantity: 1 });

export function trek(seed?: number) {
  const trip = expedition(seed);
  const { table, gm, ann, add } = trip;
  return {
    ...trip,
    time: () => table.server.state.time,
    journey: () => trip.sheet(BAND).journey,
    /** Everything that a step could change. */
    state: () =>
      structuredClone([
        table.server.state.time,
        Object.values(table.server.state.actors).map(({ doc }) => [doc.system, doc.items.map(({ system }) => system)]),
      ]),
    choose: (journey: Record<string, Json>) =>
      table.edit(BAND, Object.fromEntries(Object.entries(journey).map(([key, value]) => [`journey.${key}`, value]))),
    async beast(name: string, system: object = {}): Promise<Ref> {
      const beast = add(name, MONSTER, { burden: true, hp: { value: 9, max: 9 }, ...system });
      await gm.start(addMember, BAND, { member: beast.uuid });
      return beast;
    },
    go: () => ann.start(pressOn, BAND, {}),
    notes: (at: Pointer) => ann.card(at).steps.flatMap(({ notes }) => notes.map(words)),
    /** The card's parts as one user reads them. */
    read: (user: User, at: Pointer) =>
      user.card(at).parts.map((part) => {
        if (part.type === "dice") return `${words(part.label ?? "")}: ${part.total}`;
        if (part.type === "outcome") return `${words(part.label)} | ${words(part.text)}`;
        return words(part.type === "text" ? part.text : part.title);
      }),
  };
}
