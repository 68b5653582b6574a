import type { Edge } from "../../rules/dungeon-bitches/edges.ts";
import { PLAIN_SETUP, prospectOf, type RollInput } from "../../rules/dungeon-bitches/roll-setup.ts";
import { accepted, prompt } from "../common/windows/prompt.ts";
import { sendRoll, situationOf, type Attempt } from "./attempt.ts";
import { explained } from "./odds.ts";
import { optionsTitle } from "./roll-options.ts";

/** Before the dice: roll plainly, or with one of these. Taking several at once is for the roll's options. */
export function offerEdges(attempt: Attempt, cast: RollInput, offers: Edge[]): Promise<unknown> {
  const edgesWith = (id: string): Record<string, boolean> => ({ ...attempt.edges, ...(id && { [id]: true }) });
  const way = (id: string): object =>
    explained(
      prospectOf(situationOf(attempt, cast.target), { ...PLAIN_SETUP, stat: attempt.stat, edges: edgesWith(id) }),
    );
  return prompt({
    title: optionsTitle(attempt),
    template: "systems/primrose/templates/dungeon-bitches/roll-offers.hbs",
    width: 440,
    context: () => ({
      plain: way(""),
      offers: offers.map(({ id, choice }) => ({ id, label: choice?.label, ...way(id) })),
    }),
    submit: (entries) => accepted(sendRoll(attempt, { ...cast, edges: edgesWith(entries.text("edge")) })),
  });
}
