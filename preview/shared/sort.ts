/** Foundry leaves this gap between the `sort` of neighbours, so that a document can be dropped between two. */
export const SORT_STEP = 100_000;

export function sortAt(index: number): number {
  return (index + 1) * SORT_STEP;
}
