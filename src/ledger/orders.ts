import * as v from "valibot";
import { ROLL_MODES } from "../rules/common/audience.ts";
import { MAX_DICE, MAX_SIDES } from "../rules/common/formula.ts";
import { deriveId, ID_PATTERN } from "../rules/common/ids.ts";
import { line, MAX_LINE, uuid, wholeNumber } from "../rules/common/input.ts";

/** The most throws that one request may carry. */
const MAX_THROWS = 400;

/** The largest request that the writer will read, in characters. */
export const MAX_REQUEST = 50_000;

const id = v.pipe(v.string(), v.regex(ID_PATTERN));
const key = v.pipe(v.string(), v.maxLength(3 * MAX_LINE));
const attempt = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const pointer = { home: uuid, action: id };

const orderSchema = v.variant("type", [
  v.object({
    type: v.literal("start"),
    ...pointer,
    procedure: line,
    input: v.unknown(),
    mode: v.picklist(ROLL_MODES),
    invitation: v.optional(v.object({ ...pointer, place: key })),
  }),
  v.object({
    type: v.literal("answer"),
    ...pointer,
    place: key,
    attempt,
    chooser: uuid,
    option: key,
    values: v.record(line, v.union([line, v.boolean()])),
  }),
  v.object({ type: v.literal("skip"), ...pointer, place: key, attempt }),
  v.object({ type: v.literal("close"), ...pointer, attempt }),
  v.object({ type: v.literal("undo"), ...pointer, step: id }),
]);

const throwSchema = v.pipe(
  v.object({
    sides: wholeNumber(1, MAX_SIDES),
    faces: v.pipe(v.array(wholeNumber(1, MAX_SIDES)), v.maxLength(MAX_DICE)),
    proof: v.optional(v.string()),
  }),
  v.check(({ sides, faces }) => faces.every((face) => face <= sides), "A die shows a face that it does not have"),
);

export const requestSchema = v.object({
  order: orderSchema,
  /** Rolled where the button was pressed. */
  throws: v.pipe(v.array(throwSchema), v.maxLength(MAX_THROWS)),
  confirmed: v.boolean(),
  sent: v.number(),
});

/** What a user asks for. It never says what the effects are: the writer works those out. */
export type Order = v.InferOutput<typeof orderSchema>;
export type OrderOf<Type extends Order["type"]> = Extract<Order, { type: Type }>;
export type Request = v.InferOutput<typeof requestSchema>;

/** The same order gives the same id from any tab, at any time, which is what makes it apply once. */
export function stepIdOf(order: Order): string {
  const { home, action } = order;
  switch (order.type) {
    case "start":
      return deriveId(home, action, "start");
    case "answer":
    case "skip":
      return deriveId(home, action, "place", order.place, order.attempt);
    case "close":
      return deriveId(home, action, "close", order.attempt);
    case "undo":
      return deriveId(home, action, "undo", order.step);
  }
}
