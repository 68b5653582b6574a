function keyedIn(root: Element): [Element, string][] {
  return [...root.querySelectorAll("[data-key]")].map((element) => [element, element.getAttribute("data-key") ?? ""]);
}

function repeatedIn(keyed: [Element, string][]): string[] {
  const seen = new Set<string>();
  return keyed.flatMap(([, key]) => (seen.size === seen.add(key).size ? [key] : []));
}

/**
 * morphdom looks a key up in the whole tree, and would move a button from one row to another that has the same.
 * So a `data-key` that is repeated counts only within the keyed element around it, and there by its order.
 */
export function uniqueKeys(...roots: Element[]): Map<Node, string> {
  const trees = roots.map(keyedIn);
  const repeated = new Set(trees.flatMap(repeatedIn));
  const keys = new Map<Node, string>();
  for (const tree of trees) {
    const counts = new Map<string, number>();
    for (const [element, key] of tree) {
      if (!repeated.has(key)) {
        keys.set(element, key);
        continue;
      }
      const around = element.parentElement?.closest("[data-key]");
      const path = `${(around && keys.get(around)) ?? ""}\n${key}`;
      const count = (counts.get(path) ?? 0) + 1;
      counts.set(path, count);
      keys.set(element, `${path}\n${count}`);
    }
  }
  return keys;
}
