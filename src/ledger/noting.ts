import type { Context } from "./context.ts";

/** Noted when the whole directory is read. */
export const ANY_ACTOR = "*";

/** A context that notes which actors are read through it, so that work is redone only when one of them changes. */
export function noting(context: Context, reads: Set<string>): Context {
  const { world, archive } = context;
  const noted = (uuid: string): string => {
    reads.add(uuid);
    return uuid;
  };
  return {
    ...context,
    world: {
      time: world.time,
      read: (uuid) => world.read(noted(uuid)),
      actors() {
        noted(ANY_ACTOR);
        return world.actors();
      },
    },
    archive: {
      action: (home, id) => archive.action(noted(home), id),
      receipt: (uuid, step) => archive.receipt(noted(uuid), step),
      isApplied: (order, step) => archive.isApplied(order, step),
      lastStamp: (uuid) => archive.lastStamp(noted(uuid)),
      list: (uuid, shelf) => archive.list(noted(uuid), shelf),
    },
  };
}
