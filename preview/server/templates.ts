import Handlebars from "handlebars";
import { messageOf, Refusal } from "./errors.ts";
import { readServedFile } from "./served-file.ts";
import type { BuiltSystem } from "./system.ts";

/** By source, so that a template is compiled once for all seats, and again when it is rebuilt. */
const compiled = new Map<string, string>();

/** The script that `Handlebars.template` takes, or nothing if the system has no such file. */
export function compileTemplate({ directory, manifest }: BuiltSystem, path: string): string | undefined {
  const prefix = `systems/${manifest.id}/`;
  const source = path.startsWith(prefix) ? readServedFile(directory, path.slice(prefix.length))?.toString() : undefined;
  if (source === undefined) return undefined;
  try {
    const script = compiled.get(source) ?? (Handlebars.precompile(source, { preventIndent: true }) as string);
    compiled.set(source, script);
    return script;
  } catch (error) {
    throw new Refusal(`The template ${path} does not compile: ${messageOf(error)}`);
  }
}
