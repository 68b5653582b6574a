import { COLLECTION_KEYS } from "../../shared/world.ts";
import { notifyText, type Level } from "./notifications.ts";
import { manifest } from "./session.ts";
import { guard, unimplemented } from "./strictness.ts";

type Handler = (...args: never[]) => unknown;

interface Registration {
  id: number;
  handler: Handler;
  once: boolean;
}

/** A handler for any other hook would wait in silence for ever, so registering it throws. */
const FIRED_HOOKS = [
  /^(init|i18nInit|setup|ready|error)$/,
  /^(userConnected|hotbarDrop|updateWorldTime|targetToken|modifyTokenAttribute|dropActorSheetData)$/,
  /^(preImportAdventure|importAdventure)$/,
  new RegExp(`^(create|update|delete|preCreate|preUpdate|preDelete)(${Object.keys(COLLECTION_KEYS).join("|")})$`),
  /^(render|close)(?!(ChatMessage|ChatLog|Settings|Sidebar|Hotbar|Players|\w+(HUD|Directory|Tracker))$)[A-Z]/,
  new RegExp(`^${manifest.id}`),
];

const registrations = new Map<string, Registration[]>();
let lastId = 0;

function on(hook: string, handler: Handler, { once = false } = {}): number {
  if (!FIRED_HOOKS.some((pattern) => pattern.test(hook))) unimplemented(`the hook "${hook}"`);
  registrations.set(hook, [...(registrations.get(hook) ?? []), { id: ++lastId, handler, once }]);
  return lastId;
}

function off(hook: string, which: number | Handler): void {
  const others = registrations.get(hook)?.filter(({ id, handler }) => id !== which && handler !== which);
  registrations.set(hook, others ?? []);
}

/** A handler is never awaited, and one that throws does not stop the others. */
function run(hook: string, { id, handler, once }: Registration, args: unknown[]): unknown {
  if (once) off(hook, id);
  try {
    return handler(...(args as never[]));
  } catch (error) {
    if (hook === "error") console.error(error);
    else onError(`the "${hook}" hook`, error);
    return undefined;
  }
}

/** Stops at the first handler that returns `false`, and returns whether none did. */
function call(hook: string, ...args: unknown[]): boolean {
  return (registrations.get(hook) ?? []).every((registration) => run(hook, registration, args) !== false);
}

function callAll(hook: string, ...args: unknown[]): void {
  for (const registration of registrations.get(hook) ?? []) run(hook, registration, args);
}

function onError(location: string, error: unknown, options: { msg?: string; notify?: Level | null } = {}): void {
  const message = [options.msg, error instanceof Error ? error.message : String(error)].filter(Boolean).join(". ");
  console.error(`Error in ${location}: ${message}\n`, error);
  if (options.notify) notifyText(options.notify, message);
  callAll("error", location, error, options);
}

export const Hooks = guard("Hooks", {
  on,
  once: (hook: string, handler: Handler) => on(hook, handler, { once: true }),
  off,
  call,
  callAll,
  onError,
});

/** Runs the system's code where Foundry would catch what it throws and carry on. */
export function attempt(location: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    onError(location, error);
  }
}
