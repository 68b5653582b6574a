// The official CLI ships no types. These cover the two calls that the preview and the tools make.
declare module "@foundryvtt/foundryvtt-cli" {
  type Entry = Record<string, unknown> & { _id: string };

  export function compilePack(sourceFolder: string, packFolder: string): Promise<void>;

  /** An entry for which `transformEntry` returns `false` is not written to `sourceFolder`. */
  export function extractPack(
    packFolder: string,
    sourceFolder: string,
    options?: { transformEntry(entry: Entry): boolean },
  ): Promise<void>;
}
