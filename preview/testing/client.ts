import { once } from "node:events";
import { WebSocket } from "ws";
import type { Plain } from "../data/objects.ts";
import type { Notice, Request } from "../shared/protocol.ts";
import type { DocumentName } from "../shared/world.ts";
import type { Action } from "../shared/writes.ts";

/** A seat with no browser, which speaks the protocol directly and so skips every check that a client makes. */
export class BareClient {
  readonly notices: Notice[] = [];
  readonly socket: WebSocket;
  #lastId = 0;

  private constructor(socket: WebSocket) {
    this.socket = socket;
    socket.on("message", (data: Buffer) => this.notices.push(JSON.parse(data.toString()) as Notice));
  }

  static async join(hostUrl: string, seat: string, origin?: string): Promise<BareClient> {
    const url = `${hostUrl.replace("http", "ws")}socket?seat=${encodeURIComponent(seat)}`;
    const client = new BareClient(new WebSocket(url, { origin }));
    await once(client.socket, "message");
    return client;
  }

  /** Resolves to "accepted", or to the reason for the refusal. */
  async ask(request: Request): Promise<string> {
    const id = ++this.#lastId;
    this.socket.send(JSON.stringify({ id, request }));
    for (;;) {
      await once(this.socket, "message");
      const answer = this.notices.find((notice) => "requestId" in notice && notice.requestId === id);
      if (answer) return answer.kind === "refused" ? answer.reason : "accepted";
    }
  }

  write(action: Action, type: DocumentName, entry: Plain, parentUuid: string | null = null): Promise<string> {
    const write = { action, type, parentUuid, entries: [entry], options: { keepId: true } };
    return this.ask({ kind: "write", write });
  }
}
