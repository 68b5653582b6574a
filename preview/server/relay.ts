/** Seats clients, commits what they ask for, and tells every one of them about it in the same order. */
import type { WebSocket } from "ws";
import { isGM } from "../shared/permissions.ts";
import type { Change, Lobby, Notice, Request } from "../shared/protocol.ts";
import { joinUuid, type Generation, type UserSource } from "../shared/world.ts";
import { applyWrite, type Action } from "../shared/writes.ts";
import { acceptWrite } from "./accept.ts";
import { messageOf, Refusal } from "./errors.ts";
import type { Lane, Network } from "./network.ts";
import { openEnvelope, parseRequest } from "./requests.ts";
import type { WorldStore } from "./store.ts";
import type { BuiltSystem } from "./system.ts";
import { compileTemplate } from "./templates.ts";

/** One document, or one world setting, that an accepted request wrote. */
export interface WriteRecord {
  user: string;
  /** A setting appears as `Setting.<namespace>.<key>`. */
  uuid: string;
  kind: Action;
  data: unknown;
}

export interface RelayOptions {
  system: BuiltSystem;
  generation: Generation;
  store: WorldStore;
  network: Network;
  /** Called once for each accepted request, after it is saved and before any client hears of it. */
  onWrite?: (records: WriteRecord[]) => void;
}

interface Connection {
  socket: WebSocket;
  userId: string;
  outbound: Lane;
}

const POLICY_VIOLATION = 1008;

export class Relay {
  readonly #options: RelayOptions;
  readonly #connections = new Set<Connection>();

  constructor(options: RelayOptions) {
    this.#options = options;
  }

  get lobby(): Lobby {
    const { system, generation, store } = this.#options;
    const seats = store.world.users.map(({ _id: id, name, role, character }) => ({
      id,
      name,
      role,
      character: store.world.actors.find(({ _id }) => _id === character)?.name as string | undefined,
      active: this.#online.includes(id),
    }));
    return { title: system.manifest.title, generation, languages: system.manifest.languages, seats };
  }

  /** `seat` is a user's id or name. */
  admit(socket: WebSocket, seat: string): void {
    const { system, generation, store, network } = this.#options;
    socket.on("error", () => {
      socket.terminate();
    });
    const userId = this.#findUser(seat)?._id;
    if (!userId) {
      socket.close(POLICY_VIOLATION, "This world has no such seat.");
      return;
    }

    if (!this.#online.includes(userId)) this.#broadcast({ kind: "presence", userId, active: true });
    const connection = { socket, userId, outbound: network.openLane() };
    this.#connections.add(connection);
    const { manifest, packs } = system;
    const online = this.#online;
    this.#send(connection, { kind: "welcome", userId, generation, manifest, packs, world: store.world, online });

    // The close travels in the same lane, so that what a tab sent before closing still lands.
    const inbound = network.openLane();
    socket.on("message", (data: Buffer) => {
      inbound(() => {
        this.#receive(connection, data.toString());
      });
    });
    socket.on("close", () => {
      inbound(() => {
        this.#drop(connection);
      });
    });
  }

  /** Drops every connection of one user, or of everyone. Whatever was still on its way from them is lost. */
  disconnect(seat?: string): void {
    for (const connection of this.#connections) {
      if (seat === undefined || connection.userId === this.#findUser(seat)?._id) this.#drop(connection);
    }
  }

  get #online(): string[] {
    return [...new Set(Array.from(this.#connections, ({ userId }) => userId))];
  }

  #findUser(seat: string): UserSource | undefined {
    return this.#options.store.world.users.find(({ _id, name }) => _id === seat || name === seat);
  }

  #drop(connection: Connection): void {
    if (!this.#connections.delete(connection)) return;
    const { socket, userId } = connection;
    socket.terminate();
    if (!this.#online.includes(userId)) this.#broadcast({ kind: "presence", userId, active: false });
  }

  #receive(sender: Connection, text: string): void {
    const [user, envelope] = [this.#findUser(sender.userId), openEnvelope(text)];
    if (!this.#connections.has(sender) || !user || !envelope) {
      this.#drop(sender);
      return;
    }
    try {
      const request = parseRequest(envelope.request);
      if (request.kind === "reset") this.#reset(user);
      else if (request.kind === "emit") this.#pass(request.data, sender);
      else if (request.kind === "template") this.#sendTemplate(request.path, sender, envelope.id);
      else this.#announce(this.#commit(user, request), sender, envelope.id);
    } catch (error) {
      this.#send(sender, { kind: "refused", requestId: envelope.id, reason: messageOf(error) });
    }
  }

  #reset(user: UserSource): void {
    if (!isGM(user)) throw new Refusal(`User ${user.name} lacks permission to reset the world`);
    this.#options.store.reset();
    this.#broadcast({ kind: "reset" });
  }

  #commit(user: UserSource, request: Extract<Request, { kind: "write" | "setting" }>): Change {
    const { system, store, onWrite } = this.#options;
    if (request.kind === "setting") {
      if (!isGM(user)) throw new Refusal(`User ${user.name} lacks permission to update the setting ${request.key}`);
      store.change((world) => (world.settings[request.key] = request.value));
      onWrite?.([{ user: user.name, uuid: `Setting.${request.key}`, kind: "update", data: request.value }]);
      return { ...request, userId: user._id };
    }

    const write = acceptWrite({ world: store.world, manifest: system.manifest, user }, request.write);
    store.change((world) => {
      applyWrite(world, write);
    });
    const { action: kind, type, parentUuid, entries } = write;
    onWrite?.(entries.map((data) => ({ user: user.name, uuid: joinUuid(parentUuid, type, data._id), kind, data })));
    return { kind: "write", write, userId: user._id };
  }

  #announce(change: Change, sender: Connection, requestId: number): void {
    const acknowledged = this.#options.network.losesAck() ? change : { ...change, requestId };
    for (const connection of this.#connections) this.#send(connection, connection === sender ? acknowledged : change);
  }

  /** To every other tab, the sender's own other tabs among them. Nothing is kept, and there is no reply. */
  #pass(data: unknown, sender: Connection): void {
    for (const connection of this.#connections) {
      if (connection !== sender) this.#send(connection, { kind: "emitted", data, userId: sender.userId });
    }
  }

  #sendTemplate(path: string, sender: Connection, requestId: number): void {
    this.#send(sender, { kind: "template", requestId, script: compileTemplate(this.#options.system, path) });
  }

  #broadcast(notice: Notice): void {
    for (const connection of this.#connections) this.#send(connection, notice);
  }

  #send({ socket, outbound }: Connection, notice: Notice): void {
    const text = JSON.stringify(notice);
    outbound(() => {
      if (socket.readyState === socket.OPEN) socket.send(text);
    });
  }
}
