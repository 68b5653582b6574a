/** Puts the parts of the server together. The command line and the browser tests both start it through here. */
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { WebSocketServer } from "ws";
import { ROUTE_PREFIX } from "../shared/protocol.ts";
import type { Generation, World } from "../shared/world.ts";
import { codeOf, messageOf, SetupError } from "./errors.ts";
import { isOwnRequest, respond, type Site } from "./http.ts";
import { Network, PERFECT_NETWORK, type NetworkConditions } from "./network.ts";
import { Relay, type WriteRecord } from "./relay.ts";
import { growWorld } from "./seed.ts";
import { WorldStore } from "./store.ts";
import type { BuiltSystem } from "./system.ts";

export interface HostOptions extends Pick<Site, "isFinal"> {
  system: BuiltSystem;
  clientDirectory: string;
  worldDirectory: string;
  /** The world to start from, as Foundry's source data. */
  seed: unknown;
  generation: Generation;
  /** 0 takes any free port. */
  port: number;
  reset?: boolean;
  network?: NetworkConditions;
  onWrite?: (records: WriteRecord[]) => void;
}

export interface Host {
  readonly url: string;
  readonly port: number;
  readonly world: World;
  /** Whether no message is being held back by the network's delay. */
  readonly isIdle: boolean;
  disconnect(seat: string): void;
  close(): Promise<void>;
}

export async function startHost(options: HostOptions): Promise<Host> {
  const { system, clientDirectory, generation, onWrite, isFinal } = options;
  if (!existsSync(join(clientDirectory, "index.html"))) {
    throw new SetupError(`The preview is not built: ${clientDirectory} has no index.html. Run "npm run build".`);
  }
  const fresh = growWorld(options.seed, system);

  // The port comes first: a start that is going to fail must not have reset the world.
  const server = await listen(options.port);
  let store: WorldStore;
  try {
    store = new WorldStore({ directory: options.worldDirectory, fresh, reset: options.reset ?? false });
  } catch (error) {
    server.close();
    throw error;
  }

  const network = new Network(options.network ?? PERFECT_NETWORK);
  const relay = new Relay({ system, generation, store, network, onWrite });
  const site = { clientDirectory, system, isFinal, lobby: () => relay.lobby };
  server.on("request", (request, response) => respond(site, request, response));
  acceptSockets(server, relay);

  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}${ROUTE_PREFIX}`,
    port,
    get world() {
      return store.world;
    },
    get isIdle() {
      return network.isIdle;
    },
    disconnect(seat) {
      relay.disconnect(seat);
    },
    async close() {
      const closed = once(server.close(), "close");
      relay.disconnect();
      server.closeAllConnections();
      await closed;
      store.close();
    },
  };
}

async function listen(port: number): Promise<Server> {
  const server = createServer();
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    return server;
  } catch (error) {
    const cause = codeOf(error) === "EADDRINUSE" ? "is already in use" : `cannot be opened (${messageOf(error)})`;
    throw new SetupError(`Port ${port} ${cause}. Choose another with --port.`, { cause: error });
  }
}

function acceptSockets(server: Server, relay: Relay): void {
  const sockets = new WebSocketServer({ noServer: true, path: `${ROUTE_PREFIX}socket` });
  server.on("upgrade", (request, stream, head) => {
    if (!isOwnRequest(request)) {
      stream.on("error", () => stream.destroy()).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      relay.admit(socket, new URLSearchParams(request.url?.split("?")[1]).get("seat") ?? "");
    });
  });
}
