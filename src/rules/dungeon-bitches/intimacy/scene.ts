import * as v from "valibot";
import { deriveId } from "../../common/ids.ts";
import { line, MAX_LINE, uuids, wholeNumber } from "../../common/input.ts";
import type { PlaySetup } from "../../common/play.ts";
import { rehearsal } from "../../common/rehearsal.ts";
import { Refusal, type Text } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { holdsBonds } from "../bonds.ts";
import { BITCH, isBroken, refuseIfBroken } from "../character.ts";
import { applyMoves } from "./apply.ts";
import { modeIn } from "./mode.ts";
import { termsOf, type Chosen, type Term } from "./terms.ts";

export const MAX_PEOPLE = 8;
const MAX_TERM = 100;

export const termKey = v.pipe(v.string(), v.maxLength(3 * MAX_LINE));
export const termValue = wholeNumber(-MAX_TERM, MAX_TERM);

export const sceneSchema = v.object({
  people: uuids,
  chosen: v.record(termKey, termValue),
  /** A digest of all that would change. So she agrees to the result, and never to terms that come to mean more. */
  outcome: line,
});

/** What each player agrees to. */
export type Scene = v.InferOutput<typeof sceneSchema>;

export type Stage = Pick<PlaySetup, "world" | "campaign" | "rulebook">;

export interface Rehearsal {
  scene: Scene;
  people: Doc[];
  terms: Term[];
  /** All that would change, as the card will word it. */
  summary: Text[];
  /** Those whom it would Break. */
  breaks: Ref[];
}

function castOf({ world, campaign }: Stage, uuids: readonly string[]): [Doc, ...Doc[]] {
  if (modeIn(campaign) === "off") throw new Refusal("PRIMROSE.Intimacy.Refused.Off");
  const [first, ...partners] = uuids.map((uuid) => {
    const doc = world.read(uuid);
    if (!doc) throw new Refusal("PRIMROSE.Refused.NoSuchActor");
    const { name } = doc;
    if (!holdsBonds(doc)) throw new Refusal("PRIMROSE.Intimacy.Refused.OtherGame", { name });
    refuseIfBroken(doc);
    return doc;
  });
  if (!first || !partners.length) throw new Refusal("PRIMROSE.Intimacy.Refused.Alone");
  if (uuids.length > MAX_PEOPLE) throw new Refusal("PRIMROSE.Intimacy.Refused.TooMany", { limit: MAX_PEOPLE });
  if (first.type !== BITCH) throw new Refusal("PRIMROSE.Refused.NotACharacter", { name: first.name });
  return [first, ...partners];
}

/** Plays the scene on a draft that is thrown away, alike on every client. The first of `people` is its home. */
export function rehearse(stage: Stage, wanted: { people: string[]; chosen: Chosen }): Rehearsal {
  const people = castOf(stage, wanted.people);
  const terms = termsOf(people, wanted.chosen);
  const play = rehearsal(stage, refTo(people[0]));
  applyMoves(play, people, terms);
  const summary = play.notes.map(({ text }) => text);
  const chosen = Object.fromEntries(terms.filter(({ value }) => value).map(({ id, value }) => [id, value]));
  return {
    scene: { people: wanted.people, chosen, outcome: deriveId(JSON.stringify(summary)) },
    people,
    terms,
    summary,
    breaks: people.filter(({ uuid }) => isBroken(play.draft.read(uuid))).map(refTo),
  };
}
