import { statSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { CLIENT_DIRECTORY, SOURCE_DIRECTORY } from "../../preview/paths.ts";

const modified = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Builds the preview's client if it is older than its sources. The system is played as it was last built. */
export default async function buildIfStale(): Promise<void> {
  const built = modified(join(CLIENT_DIRECTORY, "index.html"));
  const sources = globSync("{client,data,shared}/**", { cwd: SOURCE_DIRECTORY, absolute: true });
  if (sources.every((source) => modified(source) < built)) return;
  const { buildPreview } = await import("../../preview/build.ts");
  await buildPreview();
}
