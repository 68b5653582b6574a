import type { Change, Notice, Request, Welcome } from "../../shared/protocol.ts";
import { report } from "./strictness.ts";

export interface Listener {
  /** What this returns for a client's own change is what her request resolves to. */
  change(change: Change): unknown;
  presence(userId: string, active: boolean): void;
  emitted(data: unknown, userId: string): void;
  closed(): void;
}

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** What waits until the game has started. */
type News = Exclude<Notice, { kind: "welcome" | "template" }> | "closed";

const NO_SUCH_SEAT = 1008;

/** One tab's line to the server. Once it drops it stays down, and requests never settle. */
export class Connection {
  readonly welcome: Promise<Welcome>;
  readonly #socket: WebSocket;
  readonly #pending = new Map<number, Pending>();
  readonly #backlog: News[] = [];
  #listener: Listener | undefined;
  #lastRequestId = 0;

  constructor(seat: string) {
    const url = new URL(`socket?seat=${encodeURIComponent(seat)}`, location.href.replace(/^http/, "ws"));
    this.#socket = new WebSocket(url);
    this.#socket.addEventListener("close", ({ code }) => {
      if (code === NO_SUCH_SEAT) location.replace("./");
      else this.#receive("closed");
    });
    this.welcome = new Promise((resolve) => {
      this.#socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
        const notice = JSON.parse(data) as Notice;
        if (notice.kind === "welcome") resolve(notice);
        else if (notice.kind === "template") this.#take(notice.requestId)?.resolve(notice.script);
        else this.#receive(notice);
      });
    });
  }

  /** Whatever arrived while the game was starting is delivered now. */
  listen(listener: Listener): void {
    this.#listener = listener;
    for (const notice of this.#backlog.splice(0)) this.#receive(notice);
  }

  request(request: Request): Promise<unknown> {
    const id = ++this.#lastRequestId;
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject });
      this.tell(request, id);
    });
  }

  /** Sends a request and waits for no answer. */
  tell(request: Request, id = 0): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify({ id, request }, plainOnly));
  }

  #receive(notice: News): void {
    if (!this.#listener) this.#backlog.push(notice);
    else if (notice === "closed") this.#listener.closed();
    else if (notice.kind === "reset") location.reload();
    else if (notice.kind === "presence") this.#listener.presence(notice.userId, notice.active);
    else if (notice.kind === "emitted") this.#listener.emitted(notice.data, notice.userId);
    else if (notice.kind === "refused") this.#take(notice.requestId)?.reject(new Error(notice.reason));
    else {
      const result = this.#listener.change(notice);
      this.#take(notice.requestId)?.resolve(result);
    }
  }

  #take(requestId = 0): Pending | undefined {
    const pending = this.#pending.get(requestId);
    this.#pending.delete(requestId);
    return pending;
  }
}

function plainOnly(key: string, value: unknown): unknown {
  if (value instanceof Set || value instanceof Map) report(`"${key}" is a Set or a Map, which is sent as {}`);
  return value;
}
