import type { Seat } from "../support/fixtures.ts";

/** Counts the clicks that these seats make while `act` runs. */
export async function countClicks(seats: Seat[], act: () => Promise<unknown>): Promise<number> {
  const counters = await Promise.all(
    seats.map(({ page }) =>
      page.evaluateHandle(() => {
        const counter = { clicks: 0 };
        document.addEventListener("pointerdown", () => counter.clicks++, { capture: true });
        return counter;
      }),
    ),
  );
  await act();
  const counts = await Promise.all(counters.map((counter) => counter.jsonValue()));
  return counts.reduce((sum, { clicks }) => sum + clicks, 0);
}
