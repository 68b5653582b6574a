import type { PendingRequest } from "../../../ledger/desks.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import { dataOf } from "../windows/controls.ts";
import { ledger, viewer } from "./connection.ts";
import { seats } from "./seats.ts";

export interface WaitingLine {
  user: string;
  key: string;
  text: Text;
  /** A request that a writer has in hand cannot safely be taken back. */
  mayWithdraw: boolean;
}

export function waitingFor(): Text {
  return say(seats.activeGM() ? "PRIMROSE.Waiting.Unfinished" : "PRIMROSE.Waiting.UnfinishedForGM");
}

export function waitingLine({ seat, key }: PendingRequest): WaitingLine {
  const gm = game.users.activeGM;
  const text = say(gm ? "PRIMROSE.Waiting.Sent" : "PRIMROSE.Waiting.SentForGM", {
    user: seat.name,
    gm: gm?.name ?? "",
  });
  return { user: seat.id, key, text, mayWithdraw: !gm && seat.id === viewer().id };
}

export function withdraw(control: HTMLElement): void {
  ledger().withdraw(dataOf(control, "user"), dataOf(control, "request"));
}
