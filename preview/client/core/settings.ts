import { DataField } from "../../data/fields/base.ts";
import { DataModel } from "../../data/model.ts";
import type { Plain } from "../../data/objects.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { askServer } from "./ask-server.ts";
import { announceChange } from "./changed.ts";
import { attempt } from "./hooks.ts";
import { requirePhase } from "./phase.ts";
import { world } from "./session.ts";
import { fail, guard, unimplemented } from "./strictness.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Plain, userId?: string) => void;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

export type Setting = SettingConfig & { namespace: string; key: string };

export const registeredSettings = new Map<string, Setting>();
export const registeredMenus = new Map<string, MenuConfig>();

function register(namespace: string, key: string, config: SettingConfig): void {
  const { scope = "client" } = config;
  if (scope !== "client" && scope !== "world") unimplemented(`settings of scope "${scope}"`);
  registeredSettings.set(`${namespace}.${key}`, { ...config, scope, namespace, key });
}

function registration(id: string): SettingConfig {
  return registeredSettings.get(id) ?? fail(`"${id}" is not a registered game setting`);
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (value === undefined || value === null) return null;
  if (type === String || type === Number || type === Boolean) return (type as (value: unknown) => unknown)(value);
  const isModel = typeof type === "function" && type.prototype instanceof DataModel;
  return isModel ? new (type as typeof DataModel)(value) : value;
}

function get(namespace: string, key: string): unknown {
  const id = `${namespace}.${key}`;
  const config = registration(id);
  const stored: unknown =
    config.scope === "world" ? world.settings[id] : JSON.parse(localStorage.getItem(id) ?? "null");
  return cast(config, stored ?? config.default);
}

async function set(namespace: string, key: string, value: unknown, options: Plain = {}): Promise<unknown> {
  const id = `${namespace}.${key}`;
  const config = registration(id);
  if (config.scope === "world") {
    requirePhase("ready", `Writing the world setting ${id}`);
    await askServer({ kind: "setting", key: id, value: value ?? null, options });
  } else {
    localStorage.setItem(id, JSON.stringify(value ?? null));
    notifyOwner(id, options);
  }
  return get(namespace, key);
}

export function receiveSetting(id: string, value: unknown, options: Plain, userId: string): void {
  world.settings[id] = value;
  notifyOwner(id, options, userId);
}

function notifyOwner(id: string, options: Plain, userId?: string): void {
  const config = registeredSettings.get(id);
  attempt(`the setting ${id}`, () => config?.onChange?.(get(config.namespace, config.key), options, userId));
  announceChange();
}

export const settings = guard("game.settings", {
  settings: registeredSettings,
  register,
  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    registeredMenus.set(`${namespace}.${key}`, config);
  },
  get,
  set,
});
