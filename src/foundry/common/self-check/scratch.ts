import { demand } from "./check.ts";

const NAME = "Primrose self-check";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Scene: { primrose: { scratch?: boolean } };
    JournalEntry: { primrose: { scratch?: boolean } };
    Combat: { primrose: { scratch?: boolean } };
  }
}

const MARK = { primrose: { scratch: true } };

export function isScratch(
  document:
    | Actor.Implementation
    | Scene.Implementation
    | RollTable.Implementation
    | Combat.Implementation
    | JournalEntry.Implementation,
): boolean {
  return document.flags.primrose?.scratch === true;
}

/** Makes documents for the self-check. They are marked, so that even a run that was cut off is cleared up by the next. */
export class Scratch {
  async actor(data: Omit<Actor.CreateData, "name">): Promise<Actor.Implementation> {
    const actor = await Actor.implementation.create({ ...data, name: NAME, flags: MARK });
    demand(actor, "an actor to be created");
    return actor;
  }

  async table(data: Omit<RollTable.CreateData, "name">): Promise<RollTable.Implementation> {
    const table = await RollTable.implementation.create({ ...data, name: NAME, flags: MARK });
    demand(table, "a table to be created");
    return table;
  }

  async journal(data: JournalEntry.CreateData): Promise<JournalEntry.Implementation> {
    const entry = await JournalEntry.implementation.create({ ...data, name: NAME, flags: MARK }, { keepId: true });
    demand(entry, "a journal entry to be created");
    return entry;
  }

  /** The actors of two unlinked tokens of one actor. */
  async twins({ id: actorId }: Actor.Implementation): Promise<Actor.Implementation[]> {
    const token = { name: NAME, actorId, actorLink: false };
    const scene = await Scene.implementation.create({ name: NAME, active: false, flags: MARK });
    const tokens = await scene?.createEmbeddedDocuments("Token", [{ ...token }, { ...token }]);
    return tokens?.flatMap(({ actor }) => actor ?? []) ?? [];
  }

  /** It is not active and its combatants are hidden, so that no player sees it. */
  async combat(actors: Actor.Implementation[]): Promise<Combat.Implementation> {
    const combat = await Combat.implementation.create({ active: false, flags: MARK });
    demand(combat, "a combat to be created");
    await combat.createEmbeddedDocuments(
      "Combatant",
      actors.map(({ id }) => ({ actorId: id, hidden: true })),
    );
    return combat;
  }

  async clear(): Promise<void> {
    const actors = game.actors.filter(isScratch);
    const messages = game.messages.filter(({ speaker }) => actors.some(({ id }) => id === speaker.actor));
    const others = [game.combats.filter(isScratch), game.tables.filter(isScratch), game.scenes.filter(isScratch)];
    for (const document of [...messages, ...others.flat(), ...game.journal.filter(isScratch), ...actors])
      await document.delete();
  }
}
