import type { Card } from "../../../ledger/host.ts";
import type { Audience } from "../../../rules/common/audience.ts";
import { actorAt, publicName } from "./actors.ts";

/** Where the live card goes. The message stores nothing else as content, so nothing can leak from it or go stale in it. */
export const CARD_SLOT = "primrose-card-slot";

function visibility(audience: Audience | undefined, author: string): { whisper: string[]; blind: boolean } {
  if (!audience) return { whisper: [], blind: false };
  const gms = audience.gms ? ChatMessage.implementation.getWhisperRecipients("GM").map(({ id }) => id) : [];
  return { whisper: audience.gms ? gms : audience.users, blind: !audience.users.includes(author) };
}

/** A record that does not parse came from another client, and must not hold up the step. */
function revived(proof: string): ReturnType<typeof Roll.fromJSON>[] {
  try {
    return [Roll.fromJSON(proof)];
  } catch {
    return [];
  }
}

function speakerFor(home: string, author: string): ChatMessage.SpeakerData | { alias: string | undefined } {
  const actor = actorAt(home);
  if (!actor || actor.type === "table") return { alias: game.users.get(author)?.name };
  return { ...ChatMessage.implementation.getSpeaker({ actor }), alias: publicName(actor) };
}

export async function postCard({ author, audience, snapshot, rolls: proofs }: Card): Promise<void> {
  const rolls = proofs.flatMap(revived);
  await ChatMessage.implementation.create(
    {
      _id: snapshot.id,
      type: "card",
      author,
      speaker: speakerFor(snapshot.home.uuid, author),
      content: `<div class="${CARD_SLOT}"></div>`,
      system: { snapshot: JSON.stringify(snapshot) },
      rolls,
      sound: rolls.length ? CONFIG.sounds.dice : null,
      ...visibility(audience, author),
    },
    { keepId: true },
  );
}
