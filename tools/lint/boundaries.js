// Which part of `src` may import which. Paths are relative to the repository, with forward slashes.

/** The folders that each layer may import from, besides itself. */
const LAYER_MAY_USE = new Map([
  ["rules", []],
  ["ledger", ["src/rules/common/"]],
  ["foundry", ["src/rules/", "src/ledger/"]],
]);

/** The two subjects that are built on another. */
const SUBJECT_MAY_USE = new Map([
  ["pubcrawl", "tarot"],
  ["seas", "old-school"],
]);

/** The files that put the subjects together, and so may import them all. */
const COMPOSITION_ROOT = /^src\/(main|rules\/index|rules\/rulebook|foundry\/[^/]+)\.ts$/;
const TEST_CODE = /\/testing\/|\.test\.ts$/;

/**
 * @param {string} importer
 * @param {string} imported
 * @returns {string | undefined} Why the import is forbidden, if it is.
 */
export function forbiddenImport(importer, imported) {
  if (!imported.startsWith("src/")) {
    return /^(preview|tools|tests)\//.test(imported) ? "src must not import the preview, tools or tests." : undefined;
  }
  if (TEST_CODE.test(imported)) return "Only tests may import test code.";
  return crossesLayers(importer, imported) ?? crossesSubjects(importer, imported);
}

/**
 * @param {string} importer
 * @param {string} imported
 * @returns {string | undefined}
 */
function crossesLayers(importer, imported) {
  const layer = importer.split("/")[1] ?? "";
  const others = LAYER_MAY_USE.get(layer);
  if (!others) return undefined;
  const allowed = [`src/${layer}/`, ...others];
  if (allowed.some((folder) => imported.startsWith(folder))) return undefined;
  return `src/${layer} may import only from ${allowed.join(", ")}`;
}

/**
 * @param {string} importer
 * @param {string} imported
 * @returns {string | undefined}
 */
function crossesSubjects(importer, imported) {
  const from = subjectOf(importer);
  const to = subjectOf(imported);
  if (COMPOSITION_ROOT.test(importer) || from === "crossovers") return undefined;
  // Crossovers know every subject, so `common` would reach them all through it.
  const allowed = from === "common" ? [from] : [from, "common", "crossovers", SUBJECT_MAY_USE.get(from)];
  if (allowed.includes(to)) return undefined;
  return `${from} must not import ${to}: subjects meet only through common and crossovers.`;
}

/**
 * @param {string} file
 * @returns {string} The folder under its layer. The ledger and loose files belong to no game, so count as common.
 */
function subjectOf(file) {
  return /^src\/(?:rules|foundry)\/([^/]+)\//.exec(file)?.[1] ?? "common";
}
