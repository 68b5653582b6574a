import type { FlagConfig } from "fvtt-types/configuration";
import type { DeskUpdate, Seat, Seats } from "../../../ledger/host.ts";
import { Refusal } from "../../../rules/common/text.ts";
import { withRemovals } from "../compat.ts";
import { isNewerWorld } from "../format.ts";
import { actorAt } from "./actors.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    User: {
      primrose: {
        requests?: Record<string, string>;
        plans?: Record<string, string>;
        tab?: string;
        welcomed?: boolean;
        gift?: string;
        selfCheck?: string;
        drafts?: Record<string, string>;
        classOffers?: Record<string, string>;
      };
    };
  }
}

export function seatOf(user: User.Implementation): Seat {
  const { requests, plans, tab } = user.flags.primrose ?? {};
  // Foundry updates flags in place, and the ledger compares a desk with how it was a moment ago.
  const desk = { requests: { ...requests }, plans: { ...plans }, tab };
  return { id: user.id ?? "", name: user.name, isGM: user.isGM, connected: user.active, desk };
}

function asFlags({ requests, plans, tab }: DeskUpdate): FlagConfig["User"]["primrose"] {
  return {
    ...(requests && { requests: withRemovals(requests) }),
    ...(plans && { plans: withRemovals(plans) }),
    ...(tab && { tab }),
  };
}

export const seats: Seats = {
  get me() {
    return game.user.id;
  },
  all: () => game.users.map(seatOf),
  activeGM: () => game.users.activeGM?.id ?? undefined,
  owners(uuid) {
    const actor = actorAt(uuid);
    return game.users.filter((user) => !user.isGM && !!actor?.testUserPermission(user, "OWNER")).map(({ id }) => id);
  },
  updateDesk: (user, update) => seats.updateDesks({ [user]: update }),

  updateDesks(updates) {
    // Every step begins on a desk, so this one guard keeps them all out of such a world.
    if (isNewerWorld()) throw new Refusal("PRIMROSE.Format.Locked");
    const data = Object.entries(updates)
      .filter(([user]) => game.users.has(user))
      .map(([_id, update]) => ({ _id, flags: { primrose: asFlags(update) } }));
    return foundry.documents.User.implementation.updateDocuments(data, { render: false });
  },
};
