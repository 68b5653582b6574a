import { isJsonObject, type Json, type JsonObject } from "./json.ts";

/** One change to an Item's data. It is made to the data as it stands when its turn comes, so none undoes another. */
export type Edit = (system: JsonObject) => JsonObject;

export function isList(node: Json | undefined): node is readonly Json[] {
  return Array.isArray(node);
}

function changed(node: Json, [key, ...rest]: string[], change: (old: Json) => Json): Json {
  if (key === undefined) return change(node);
  if (isList(node)) return node.map((child, index) => (String(index) === key ? changed(child, rest, change) : child));
  if (!isJsonObject(node) || node[key] === undefined) return node;
  return { ...node, [key]: changed(node[key], rest, change) };
}

/** A path may lead through lists. If it leads nowhere, as when someone else has removed the row, nothing changes. */
export function at(path: string, change: (old: Json) => Json): Edit {
  return (system) => changed(system, path.split("."), change) as JsonObject;
}

export function append(path: string, entry: Json): Edit {
  return at(path, (old) => (isList(old) ? [...old, entry] : old));
}

export function setValue(path: string, value: Json): Edit {
  return at(path, () => value);
}

export function removeRow(path: string): Edit {
  const dot = path.lastIndexOf(".");
  const row = Number(path.slice(dot + 1));
  return at(path.slice(0, dot), (old) => (isList(old) ? old.filter((_, index) => index !== row) : old));
}
