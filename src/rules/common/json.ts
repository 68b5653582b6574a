export type Json = string | number | boolean | null | readonly Json[] | JsonObject;
export type JsonObject = { [key: string]: Json | undefined };

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function clone<T extends Json>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

/** Deep equality that ignores the order of keys, which storage does not keep. */
export function equal(a: Json | undefined, b: Json | undefined): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const [left, right] = [a as JsonObject, b as JsonObject];
  return Object.keys({ ...left, ...right }).every((key) => equal(left[key], right[key]));
}

export function valueAt(root: JsonObject, path: string): Json | undefined {
  return path.split(".").reduce<Json | undefined>((node, key) => (isJsonObject(node) ? node[key] : undefined), root);
}

/** A copy of `root` with one value replaced. Untouched branches are shared. */
export function withValueAt(root: JsonObject, path: string, value: Json): JsonObject {
  const [key = "", ...rest] = path.split(".");
  const child = root[key];
  return { ...root, [key]: rest.length ? withValueAt(isJsonObject(child) ? child : {}, rest.join("."), value) : value };
}
