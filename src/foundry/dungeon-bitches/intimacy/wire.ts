import * as v from "valibot";
import { proposalSchema, revision } from "../../../rules/dungeon-bitches/intimacy/proposal.ts";
import { sceneSchema, termKey, termValue } from "../../../rules/dungeon-bitches/intimacy/scene.ts";
import { channel } from "../../common/broadcast.ts";

const id = v.string();

const message = v.variant("type", [
  // From the proposer's tab, which keeps the proposal and tells the others how it stands.
  v.object({ type: v.literal("state"), proposal: proposalSchema }),
  v.object({ type: v.literal("set"), id, term: termKey, value: termValue }),
  v.object({ type: v.literal("agree"), id, scene: sceneSchema, revision }),
  v.object({ type: v.literal("end"), id }),
  // From a tab that has just loaded, and may have missed a proposal.
  v.object({ type: v.literal("hello") }),
]);

export type Message = v.InferOutput<typeof message>;

export const wire = channel<Message>("intimacy", message);
