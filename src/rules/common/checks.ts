import type { SequelCall } from "./choice.ts";
import { recipient, type Check } from "./intents.ts";
import type { Json } from "./json.ts";
import { sum } from "./numbers.ts";
import type { Play } from "./play.ts";
import { defineSequel, runSequel, type Sequel } from "./rulebook.ts";
import { say } from "./text.ts";
import { refTo, type Ref } from "./world.ts";

/** A check whose answer may come in a later step, so that an adventurer can push. */

/** `face` is her d20's, if she rolled one. */
export type Checked = { who: Ref; passed: boolean; face?: number };

/** Defines what follows a check. */
export function afterCheck<Data extends Json = null>(
  id: string,
  run: (play: Play, checked: Checked, data: Data) => void | Promise<void>,
): Sequel & { with(data: Data): SequelCall } {
  const sequel = defineSequel<{ checked: Checked; data: Data }>(id, (play, { checked, data }) =>
    run(play, checked, data),
  );
  return { ...sequel, with: (data) => ({ sequel: id, data }) };
}

export function concludeCheck(play: Play, { sequel, data }: SequelCall, checked: Checked): Promise<void> {
  return runSequel(play, { sequel, data: { checked, data } }, checked.who);
}

/** Nothing follows for someone who cannot answer. A hazard that needs its answer within the step sets `isUrgent`. */
export async function putCheck(play: Play, who: Ref, check: Check, then: SequelCall, isUrgent = false): Promise<void> {
  const to = recipient(play, who);
  if (!to) return;
  const { doc, kind } = to;
  if (kind.awaitCheck && !isUrgent) return kind.awaitCheck(play, doc, check, then);
  const result = (await kind.mortal?.facedCheck?.(play, doc, check)) ?? { passed: await kind.check(play, doc, check) };
  return concludeCheck(play, then, { who: refTo(doc), ...result });
}

/** For a rule that reads the d20's face. One is rolled for a character who did not. */
export async function faceOfCheck(play: Play, { who, face }: Checked): Promise<number> {
  if (face !== undefined) return face;
  const rolled = sum(await play.dice.roll({ count: 1, sides: 20 }));
  play.note(say("PRIMROSE.Crossover.Face", { name: who.name, face: rolled }), who);
  return rolled;
}
