/** `game.socket`, for the one event that a system may use. */
import { connection, manifest } from "./session.ts";
import { fail, guard, unimplemented } from "./strictness.ts";

type Handler = (data: unknown, senderId: string) => void;

const handlers: Handler[] = [];

function requireOwnEvent(event: string): void {
  if (event !== `system.${manifest.id}`) unimplemented(`the socket event "${event}"`);
  if (!manifest.socket) fail(`"${event}" needs "socket": true in system.json, or Foundry drops it silently`);
}

/** Fails on whatever would arrive as something other than what was sent. */
function requireJson(value: unknown, path: string): void {
  if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return;
  const isPlain = Array.isArray(value) || (!!value && Object.getPrototypeOf(value) === Object.prototype);
  if (!isPlain) fail(`A socket carries only JSON, and ${path} is not`);
  for (const [key, child] of Object.entries(value)) requireJson(child, `${path}.${key}`);
}

export const socket = guard("game.socket", {
  on(event: string, handler: Handler): void {
    requireOwnEvent(event);
    handlers.push(handler);
  },
  emit(event: string, data: unknown, ...more: unknown[]): void {
    requireOwnEvent(event);
    if (more.length) unimplemented("a second argument or a reply for game.socket.emit");
    requireJson(data, "data");
    connection.tell({ kind: "emit", data });
  },
});

export function receiveEmitted(data: unknown, senderId: string): void {
  for (const handler of handlers) handler(data, senderId);
}
