import path from "node:path";
import { forbiddenImport } from "./boundaries.js";

/**
 * Holds imports, re-exports and `import()` to the directions in `boundaries.js`.
 * @type {import("eslint").Rule.RuleModule}
 */
export const importDirection = {
  meta: { type: "problem", schema: [] },
  create(context) {
    const importer = path.relative(context.cwd, context.filename).replaceAll(path.sep, "/");

    /** @param {import("eslint").Rule.Node} node */
    function checkSpecifier(node) {
      if (node.type !== "Literal" || typeof node.value !== "string" || !node.value.startsWith(".")) return;
      const message = forbiddenImport(importer, path.posix.join(path.posix.dirname(importer), node.value));
      if (message) context.report({ node, message });
    }

    return { "Literal.source": checkSpecifier };
  },
};
