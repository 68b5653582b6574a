/** The preview's routes: its own client, the system's files, and the list of seats. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname } from "node:path";
import { ROUTE_PREFIX, type Lobby } from "../shared/protocol.ts";
import { readServedFile } from "./served-file.ts";
import type { BuiltSystem } from "./system.ts";

export interface Site {
  clientDirectory: string;
  system: BuiltSystem;
  lobby(): Lobby;
  /** Lets browsers keep the files, since nothing will be rebuilt while they are open. */
  isFinal?: boolean;
}

interface Reply {
  status: number;
  body: string | Buffer;
  headers?: Record<string, string>;
}

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

const COMMON_HEADERS = {
  "Content-Type": "text/plain; charset=utf-8",
  "Cache-Control": "no-cache",
  "X-Content-Type-Options": "nosniff",
  // Nothing may come from another host. Templates and macros are evaluated in the page, as in Foundry.
  "Content-Security-Policy": "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; frame-ancestors 'none'",
};

const KEEP = { "Cache-Control": "max-age=3600" };

const NOT_FOUND: Reply = { status: 404, body: "Not found" };

/** Any website can send requests to loopback, or point its own name at it. The Origin or the Host gives it away. */
export function isOwnRequest({ headers, socket }: IncomingMessage): boolean {
  const ownHosts = ["localhost", "127.0.0.1"].map((name) => new URL(`http://${name}:${socket.localPort ?? 0}`).host);
  const { host = "", origin } = headers;
  return ownHosts.includes(host) && (origin === undefined || origin === `http://${host}`);
}

export function respond(site: Site, request: IncomingMessage, response: ServerResponse): void {
  const { status, body, headers } = route(site, request);
  response.writeHead(status, { ...COMMON_HEADERS, ...headers }).end(body);
}

function route(site: Site, request: IncomingMessage): Reply {
  if (!isOwnRequest(request)) return { status: 403, body: "The preview answers only its own pages, on localhost" };
  if (request.method !== "GET" && request.method !== "HEAD") return { status: 405, body: "Method not allowed" };

  const [pathname = ""] = (request.url ?? "").split("?");
  if (pathname === "/" || `${pathname}/` === ROUTE_PREFIX) {
    return { status: 302, body: "", headers: { Location: ROUTE_PREFIX } };
  }
  if (!pathname.startsWith(ROUTE_PREFIX)) return NOT_FOUND;

  const path = pathname.slice(ROUTE_PREFIX.length);
  const systemPrefix = `systems/${site.system.manifest.id}/`;
  if (path === "" || path === "game") return fileReply(site, site.clientDirectory, `${path || "index"}.html`);
  if (path === "lobby.json") return typedReply(path, JSON.stringify(site.lobby()));
  if (path.startsWith(systemPrefix)) return fileReply(site, site.system.directory, path.slice(systemPrefix.length));
  return fileReply(site, site.clientDirectory, path);
}

function fileReply({ isFinal }: Site, directory: string, encodedPath: string): Reply {
  try {
    const path = decodeURIComponent(encodedPath);
    const body = readServedFile(directory, path);
    return body ? typedReply(path, body, isFinal ? KEEP : {}) : NOT_FOUND;
  } catch {
    return NOT_FOUND;
  }
}

function typedReply(name: string, body: string | Buffer, headers: Reply["headers"] = {}): Reply {
  const type = CONTENT_TYPES[extname(name)];
  return { status: 200, body, headers: type ? { ...headers, "Content-Type": type } : headers };
}
