import * as v from "valibot";
import type { Models } from "../common/models.ts";
import type { LinkTargets } from "./links.ts";
import type { Authored } from "./quotes.ts";
import type { PackSource } from "./sources.ts";

export interface Compilation {
  models: Models;
  targets: LinkTargets;
  quotable: Authored;
  /** The fields that every document needs, embedded ones included. */
  stamp: object;
}

/** How the YAML of one kind of document becomes pack data. */
export interface DocumentKind {
  /** The collection's name in LevelDB keys. */
  collection: string;
  /** Returns the fields of this kind. The compiler adds the id, key, ownership and stamp. */
  compile(authored: unknown, source: PackSource, compilation: Compilation): object;
}

export const Name = v.pipe(v.string(), v.trim(), v.nonEmpty("must not be blank"));
