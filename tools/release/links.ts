import { MANIFEST_FILE } from "../common/manifest.ts";
import { fail } from "../common/problems.ts";

export const ZIP_FILE = "primrose.zip";

const REPOSITORY_URL = /^(https?:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

export interface ReleaseFlags {
  /** `owner/name`, or the repository's address. */
  repository?: string;
  tag?: string;
}

export type ReleaseLinks = Partial<Record<"url" | "readme" | "bugs" | "manifest" | "download", string>>;

/** The manifest's links for a release, from flags or else from GitHub Actions. With no repository there are none. */
export function releaseLinks(version: string, flags: ReleaseFlags, env: NodeJS.ProcessEnv): ReleaseLinks {
  const tag = flags.tag ?? (env.GITHUB_REF_TYPE === "tag" ? env.GITHUB_REF_NAME : undefined);
  if (tag !== undefined && tag !== `v${version}`) {
    fail(MANIFEST_FILE, `its version is ${version}, so the tag must be v${version}, not ${tag}`);
  }

  const repository = flags.repository ?? env.GITHUB_REPOSITORY;
  if (repository === undefined) return {};
  const url = repositoryUrl(repository, env.GITHUB_SERVER_URL ?? "https://github.com");
  return {
    url,
    readme: `${url}#readme`,
    bugs: `${url}/issues`,
    // Foundry looks here for updates, so this one must outlive the version.
    manifest: `${url}/releases/latest/download/${MANIFEST_FILE}`,
    download: `${url}/releases/download/v${version}/${ZIP_FILE}`,
  };
}

function repositoryUrl(repository: string, server: string): string {
  const address = repository.includes("://") ? repository : `${server}/${repository}`;
  return (
    REPOSITORY_URL.exec(address)?.[1] ?? fail("--repository", `"${repository}" is not owner/name or its web address`)
  );
}
