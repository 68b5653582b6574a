/** What the server told this tab when it took its seat. Every module that imports this one waits for that. */
import { Connection } from "./connection.ts";

export const connection = new Connection(new URLSearchParams(location.search).get("seat") ?? "");

const welcome = await connection.welcome;

export const { generation, manifest, userId, packs: packSources } = welcome;

/** This tab's mirror of the stored world. Documents are built from it, and follow it after every write. */
export const { world } = welcome;

export const online = new Set(welcome.online);

export function systemPath(path: string): string {
  return `systems/${manifest.id}/${path}`;
}
