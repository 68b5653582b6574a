import type { Source } from "../shared/world.ts";

interface CompendiumTools {
  compilePack(sources: string, pack: string): Promise<void>;
  extractPack(pack: string, sources: string, options: { transformEntry(entry: Source): boolean }): Promise<void>;
}

// The package ships no types. Importing it by a variable keeps the compiler from looking for them.
const packageName = "@foundryvtt/foundryvtt-cli";

export const compendiumTools = (await import(/* @vite-ignore */ packageName)) as CompendiumTools;
