/** What the server and a client say to each other over their WebSocket. */
import type { Plain } from "../data/objects.ts";
import type { Manifest } from "../server/manifest.ts";
import type { Generation, Source, World } from "./world.ts";
import type { Write } from "./writes.ts";

export type { Manifest };

/** Hosts may serve Foundry below a path, where a URL with a leading slash misses. */
export const ROUTE_PREFIX = "/preview/";

export type Request =
  | { kind: "write"; write: Write<Plain> }
  | { kind: "setting"; key: string; value: unknown; options: Plain }
  | { kind: "emit"; data: unknown }
  | { kind: "template"; path: string }
  | { kind: "reset" };

export interface Welcome {
  kind: "welcome";
  userId: string;
  generation: Generation;
  manifest: Manifest;
  packs: Record<string, Source[]>;
  world: World;
  online: string[];
}

/** Goes to every client. Only the sender's copy has a `requestId`, which is her acknowledgement. */
export type Change = { userId: string; requestId?: number } & (
  { kind: "write"; write: Write } | { kind: "setting"; key: string; value: unknown; options: Plain }
);

export type Notice =
  | Welcome
  | Change
  | { kind: "template"; requestId: number; script?: string }
  | { kind: "refused"; requestId: number; reason: string }
  | { kind: "emitted"; data: unknown; userId: string }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "reset" };

/** What the seat-picking page shows. */
export interface Lobby {
  title: string;
  generation: Generation;
  languages: Manifest["languages"];
  seats: { id: string; name: string; role: number; character?: string; active: boolean }[];
}
