import * as v from "valibot";
import { documentId, line, uuid, wholeNumber } from "../../common/input.ts";
import { equal } from "../../common/json.ts";
import { rehearse, sceneSchema, type Scene, type Stage } from "./scene.ts";
import { termsOf } from "./terms.ts";

/** A scene while it is being talked over. It lives in the memory of the tabs concerned, and is never stored. */

export const revision = wholeNumber(0, Number.MAX_SAFE_INTEGER);

export const proposalSchema = v.object({
  /** Also the id of the action that it may become. */
  id: documentId,
  scene: sceneSchema,
  /** By character, the one user who is asked for her. */
  voices: v.record(uuid, line),
  /** Rises whenever the scene changes, so that an agreement which crossed with a change does not count. */
  revision,
  /** User ids. */
  agreed: v.array(line),
  /** All have agreed and it is with the ledger, so the terms are fixed. */
  isSealed: v.boolean(),
});

export type Proposal = v.InferOutput<typeof proposalSchema>;
export type Agreement = Pick<Proposal, "scene" | "revision">;

export function usersIn({ voices }: Proposal): string[] {
  return [...new Set(Object.values(voices))];
}

export function spokenFor({ scene, voices }: Proposal, user: string): string[] {
  return scene.people.filter((uuid) => voices[uuid] === user);
}

export function isUnanimous(proposal: Proposal): boolean {
  return usersIn(proposal).every((user) => proposal.agreed.includes(user));
}

export function haveSameCast(a: Pick<Scene, "people">, b: Pick<Scene, "people">): boolean {
  return equal(a.people.toSorted(), b.people.toSorted());
}

export function reopened(proposal: Proposal): Proposal {
  return { ...proposal, revision: proposal.revision + 1, agreed: [], isSealed: false };
}

/** Works the scene out afresh. If anything in it has changed, everyone must agree again. */
export function restated(stage: Stage, proposal: Proposal, chosen = proposal.scene.chosen): Proposal {
  if (proposal.isSealed) return proposal;
  const { scene } = rehearse(stage, { ...proposal.scene, chosen });
  return equal(scene, proposal.scene) ? proposal : reopened({ ...proposal, scene });
}

/** She sets only the terms of her own characters. */
export function withTerm(stage: Stage, proposal: Proposal, user: string, id: string, value: number): Proposal {
  const { people, chosen } = proposal.scene;
  const docs = people.flatMap((uuid) => stage.world.read(uuid) ?? []);
  const term = termsOf(docs, chosen).find((offered) => offered.id === id);
  const isHers = term?.setBy.some((uuid) => proposal.voices[uuid] === user);
  return isHers ? restated(stage, proposal, { ...chosen, [id]: value }) : proposal;
}

export function withAgreement(proposal: Proposal, user: string, { scene, revision }: Agreement): Proposal {
  const isCurrent = revision === proposal.revision && equal(scene, proposal.scene);
  const isAwaited = usersIn(proposal).includes(user) && !proposal.agreed.includes(user);
  return isCurrent && isAwaited ? { ...proposal, agreed: [...proposal.agreed, user] } : proposal;
}
