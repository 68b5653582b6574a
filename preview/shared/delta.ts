/** An unlinked token stores only how it differs from its base actor, in an ActorDelta. */
import { applyChanges } from "../data/changes.ts";
import { deepClone, type Plain } from "../data/objects.ts";
import { listOf, type DocumentName, type Source } from "./world.ts";

export function deltaOf(token: Plain): Plain {
  return (token.delta ??= {}) as Plain;
}

/** Whatever the delta does not mention follows the base actor, even keys that were deleted through the token. */
export function syntheticSource(base: Plain, delta: Plain): Source {
  const { items = [], effects = [], ...changes } = deepClone(delta);
  const source = applyChanges(deepClone(base), changes) as Source;
  source.items = overlay(listOf(source, "Item"), items as Source[]);
  source.effects = overlay(listOf(source, "ActiveEffect"), effects as Source[]);
  return source;
}

/** Copies one child of a synthetic actor into the delta whole, or records that it is gone. */
export function storeChild(delta: Plain, synthetic: Source, type: DocumentName, id: string): void {
  const child = listOf(synthetic, type).find(({ _id }) => _id === id) ?? { _id: id, _tombstone: true };
  const stored = listOf(delta, type);
  const index = stored.findIndex(({ _id }) => _id === id);
  stored[index < 0 ? stored.length : index] = child;
}

function overlay(inherited: Source[], own: Source[]): Source[] {
  const byId = new Map([...inherited, ...own].map((child) => [child._id, child]));
  return [...byId.values()].filter((child) => !child._tombstone);
}
