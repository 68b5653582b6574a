import * as v from "valibot";
import { COUNT } from "./changes.ts";
import type { Answer, Choice, SequelCall } from "./choice.ts";
import type { RangeOf } from "./draft.ts";
import type { Kind, Scale } from "./intents.ts";
import type { Json } from "./json.ts";
import type { Laws } from "./laws.ts";
import type { Part } from "./parts.ts";
import type { Play, Story } from "./play.ts";
import { Refusal, type Text } from "./text.ts";
import { refTo, type Ref, type World } from "./world.ts";

/** One kind of action: how it starts, what it asks, and what its card shows. */
export interface Procedure<Input = unknown, Fact = Json> {
  /** `<subject>.<name>`. The subject gives the card its look. */
  id: string;
  gmOnly?: boolean;
  /** Any user may start it on the Table, which only GMs own. */
  openTable?: boolean;
  /** Runs the first step, and returns the action's title. `terms` come from an invitation, if one was taken up. */
  start(play: Play, input: Input, terms: Json | undefined): Text | Promise<Text>;
  /** The choices that follow from the facts, answered or not. They are derived, so they follow a changed total. */
  choices?(story: Story<Fact>, world: World): Choice[];
  /** Without this, the action posts no card and shows only in history. */
  describe?(story: Story<Fact>, world: World): Part[];
}

/** What follows a choice. `answers` holds everyone's when the choice wants all of them. */
export interface Sequel<Data = Json> {
  id: string;
  run(play: Play, data: Data, answer: Answer, answers: Answer[]): void | Promise<void>;
}

/** All that the ledger knows of the games. */
export interface Rulebook {
  procedures: readonly Procedure[];
  sequels: readonly Sequel[];
  /** By actor type. */
  kinds: Readonly<Partial<Record<string, Kind>>>;
  scales: readonly Scale[];
  laws?: (world: World) => Laws;
}

/** A procedure as its callers see it, with the type of what they may send. */
export type Startable<Input> = Procedure & { input: v.GenericSchema<Input, unknown> };

/** Input comes from another client, so it is checked before the rule sees it. */
export function defineProcedure<Schema extends v.GenericSchema, Fact = Json>(
  input: Schema,
  procedure: Procedure<v.InferOutput<Schema>, Fact>,
): Startable<v.InferInput<Schema>> {
  return {
    ...(procedure as Procedure),
    input,
    start: (play, raw, terms) => procedure.start(play, checked(input, raw), terms),
  };
}

export function defineSequel<Data extends Json = null>(
  id: string,
  run: Sequel<Data>["run"],
): Sequel & { with(data: Data): SequelCall } {
  return { id, run, with: (data) => ({ sequel: id, data }) };
}

/** Runs a sequel that no choice has led to. */
export async function runSequel(play: Play, { sequel, data }: SequelCall, who: Ref): Promise<void> {
  const answer = { chooser: refTo(who), option: "", values: {} };
  await play.rulebook.sequels.find(({ id }) => id === sequel)?.run(play, data, answer, [answer]);
}

export function checked<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Refusal("PRIMROSE.Refused.BadInput", { field: v.getDotPath(issue) ?? "input", problem: issue.message });
}

export function rangeIn(rulebook: Rulebook): RangeOf {
  return (doc, path) => rulebook.kinds[doc.type]?.range(doc, path) ?? COUNT;
}
