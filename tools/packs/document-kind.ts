import type { Models } from "../common/models.ts";
import type { PackDocument } from "./database.ts";
import type { LinkTargets } from "./links.ts";
import type { Authored } from "./quotes.ts";
import type { PackSource } from "./sources.ts";

export interface Compilation {
  models: Models;
  targets: LinkTargets;
  quotable: Authored;
  /** The same, with their links to the rulebooks. */
  documents: Authored;
  /** The fields that every document needs, embedded ones included. */
  stamp: object;
  /** Compiles a document that another holds inline, where `targets` are what it may link to. */
  compileInline(source: PackSource, targets: LinkTargets): PackDocument;
}

/** How the YAML of one kind of document becomes pack data. */
export interface DocumentKind {
  /** The collection's name in LevelDB keys. */
  collection: string;
  /** Returns the fields of this kind. The compiler adds the id, key and stamp, and an ownership unless it has one. */
  compile(authored: unknown, source: PackSource, compilation: Compilation): object;
}
