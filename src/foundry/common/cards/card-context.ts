import { isAwaited, type CardView, type PlaceView } from "../../../ledger/card-view.ts";
import { nameOf } from "../../../ledger/planner.ts";
import { isInvitation } from "../../../rules/common/choice.ts";
import { MAX_LINE } from "../../../rules/common/input.ts";
import type { Part } from "../../../rules/common/parts.ts";
import { listOf, say, signed } from "../../../rules/common/text.ts";
import { viewer } from "../ledger/connection.ts";
import { waitingFor, waitingLine } from "../ledger/waiting.ts";
import { subjectOf } from "../subject.ts";
import { inWords } from "../words.ts";

/** Turns a card's view into what its template reads. */

/** Labels this short sit side by side. */
const SHORT_LABEL = 16;

export function partContext(part: Part): object {
  if (part.type !== "dice" && part.type !== "cards") return part;
  const isDice = part.type === "dice";
  const added = isDice && part.isRollUnder ? [] : part.modifiers;
  const values = isDice ? part.faces : part.faces.map(({ value }) => value);
  const terms = [values.join(" + "), ...added.map(({ value, source }) => `${signed(value)} ${inWords(source)}`)];
  return {
    ...part,
    hasSpots: isDice && (part.sides ?? 6) === 6,
    hasTotal: part.total !== undefined,
    explanation: `${terms.join(", ")} = ${String(part.total)}`,
  };
}

function placeContext({ place, role, sent }: PlaceView, isFrozen: boolean): object {
  const { choice } = place;
  const fields = (choice.fields ?? [])
    .filter(({ type }) => type !== "actor")
    .map((field) => ({ ...field, maxLength: MAX_LINE }));
  const isBare = choice.options.length === 1 && !fields.length;
  return {
    id: place.id,
    key: `${place.id} ${String(place.attempt)}`,
    who: listOf(place.choosers.map(nameOf)),
    prompt: choice.prompt,
    options: choice.options,
    fields: fields.filter(({ folded }) => !folded),
    foldedFields: fields.filter(({ folded }) => folded),
    isCompact:
      !(choice.standing && isBare) && choice.options.every(({ label }) => inWords(label).length <= SHORT_LABEL),
    isInvitation: isInvitation(choice.next) && choice.options.length === 1,
    isStanding: !!choice.standing,
    isOwn: role === "own",
    // A GM sees that a player's choice is waiting, and unfolds it only if she means to answer for her.
    isFolded: role === "proxy" && !isBare,
    mayAnswer: role !== "watch",
    maySkip: viewer().isGM && !choice.standing,
    isDisabled: isFrozen || !!sent,
    sent: sent && waitingLine(sent),
  };
}

export function cardContext(view: CardView, isPrivate: boolean): object {
  const { isGM } = viewer();
  const { action, state, places } = view;
  const draw = (chosen: PlaceView[]): object[] => chosen.map((place) => placeContext(place, state === "unfinished"));
  const awaited = places.filter(({ place }) => isAwaited(place));
  const standing = draw(places.filter(({ place }) => !isAwaited(place)));
  const isStuck = isPrivate && !isGM && awaited.some(({ role }) => role === "watch");
  return {
    ...view,
    look: subjectOf(action.procedure)?.id,
    parts: view.parts.map(partContext),
    awaited: draw(awaited),
    extras: isGM ? [] : standing,
    gmExtras: isGM ? standing : [],
    hasGmTools: isGM && (standing.length > 0 || !!view.close),
    replies: view.replies.map(({ home, title }) =>
      say(title ? "PRIMROSE.Card.Replied" : "PRIMROSE.Card.RepliedPrivately", { name: home.name, title: title ?? "" }),
    ),
    waiting: view.waiting.map(waitingLine),
    unfinished: view.unfinished && waitingFor(),
    stamp: ["undone", "closed", "lapsed", "lost"].includes(state) ? say(`PRIMROSE.Card.State.${state}`) : undefined,
    isStuck,
  };
}
