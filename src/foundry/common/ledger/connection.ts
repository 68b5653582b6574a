import { Ledger } from "../../../ledger/ledger.ts";
import type { Viewer } from "../../../rules/common/audience.ts";
import type { Rulebook } from "../../../rules/common/rulebook.ts";
import { host } from "./host.ts";
import { listen } from "./news.ts";

let connected: Ledger | undefined;

/** This tab's ledger. It can be read from `init` on, and writes from `ready` on. */
export function ledger(): Ledger {
  if (!connected) throw new Error("The ledger is not connected before Foundry's init hook.");
  return connected;
}

export function viewer(): Viewer {
  return { id: game.user.id, isGM: game.user.isGM };
}

export function connectLedger(rulebook: Rulebook): void {
  connected = new Ledger(host, rulebook);
}

export function openLedger(): void {
  listen(() => {
    ledger().wake();
  });
  ledger().open();
}
