import * as v from "valibot";
import { parseSlot } from "../../../ledger/archive.ts";
import { ledger } from "../ledger/connection.ts";
import { inBackground } from "../words.ts";

/** The two halves talk through a flag on the player's User, where only she and a GM can write. */

const summons = v.object({ stages: v.record(v.string(), v.array(v.string())) });
const reply = v.object({
  results: v.array(
    v.object({ id: v.string(), status: v.picklist(["passed", "failed", "skipped"]), detail: v.optional(v.string()) }),
  ),
});

/** By subject, the UUIDs of the character that she owns and of the one that she does not. */
export type Summons = v.InferOutput<typeof summons>;
type Reply = v.InferOutput<typeof reply>;

export async function leaveWord(user: User.Implementation, word: Summons | Reply | null): Promise<void> {
  await user.update({ flags: { primrose: { selfCheck: JSON.stringify(word) } } }, { render: false });
}

export function replyFrom(user: User.Implementation): Reply | undefined {
  const word = parseSlot(user.flags.primrose?.selfCheck);
  return v.is(reply, word) ? word : undefined;
}

export function awaitSummons(): void {
  Hooks.on("updateUser", (user, changed) => {
    const word = parseSlot(foundry.utils.getProperty(changed, "flags.primrose.selfCheck"));
    if (!user.isSelf || !ledger().isWritingTab || !v.is(summons, word)) return;
    inBackground(import("./player-half.ts").then(({ runPlayerHalf }) => runPlayerHalf(word)));
  });
}
