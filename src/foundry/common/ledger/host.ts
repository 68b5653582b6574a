import type { Host } from "../../../ledger/host.ts";
import { selectedRollMode } from "../compat.ts";
import { confirmed } from "../windows/confirm.ts";
import { report, warn } from "../words.ts";
import { campaign } from "./campaign.ts";
import { seats } from "./seats.ts";
import { store } from "./store.ts";

/** Foundry, as the ledger sees it. */
export const host: Host = {
  store,
  seats,
  campaign,
  async roll({ count, sides, bonus = 0, secret }) {
    const modifier = bonus ? ` ${bonus < 0 ? "-" : "+"} ${String(Math.abs(bonus))}` : "";
    // Someone who types in her own physical dice would see a roll that is meant to be hidden from her.
    const allowInteractive = !secret && selectedRollMode() !== "blind";
    const roll = await new Roll(`${String(count)}d${String(sides)}${modifier}`).evaluate({ allowInteractive });
    const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
    return { sides, faces, proof: JSON.stringify(roll.toJSON()) };
  },
  randomId: () => foundry.utils.randomID(),
  now: () => Date.now(),
  after(milliseconds, call) {
    const timer = setTimeout(call, milliseconds);
    return () => {
      clearTimeout(timer);
    };
  },
  confirm: confirmed,
  tell: warn,
  report,
};
