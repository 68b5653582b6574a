import type { Choice } from "../../common/choice.ts";
import { Play } from "../../common/play.ts";
import type { Doc, Ref } from "../../common/world.ts";
import { rulebook } from "../../rulebook.ts";
import type { town } from "./evening.ts";

/** A copy of the world that runs the real rules with no ledger, for simulations. `answer` gives the id of an option. */
export function rehearsal({ table, gm }: Awaited<ReturnType<typeof town>>, answer: (choice: Choice) => string) {
  let docs: Doc[] = gm.tab.store.actors();
  let steps = 0;
  const world = { time: 0, actors: () => docs, read: (uuid: string) => docs.find((doc) => doc.uuid === uuid) };
  const dice = { roll: async ({ count, sides }) => Array.from({ length: count }, () => table.nextFace(sides)) };
  const story = { facts: [], settledBy: () => undefined };
  const campaign = {
    ...gm.tab.campaign,
    shippedTable: async (slug: string) => table.rollTables[slug],
    setting: (name: string) => table.settings[name],
  };

  async function step(home: Ref, run: (play: Play) => unknown) {
    const setup = { step: String(steps++), asker: gm.viewer, home, story, world, campaign, rulebook, dice };
    const play = new Play({ ...setup, recall: () => undefined });
    await run(play);
    [docs, world.time] = [play.draft.actors(), play.draft.time];
    for (const choice of play.asks) {
      const given = { chooser: choice.choosers[0], option: answer(choice), values: {} };
      const sequel = rulebook.sequels.find(({ id }) => id === choice.next.sequel);
      await step(home, (next) => sequel.run(next, choice.next.data, given, [given]));
    }
  }

  /** Starts an action, and answers all that it asks. */
  const start = (procedure, home: Ref, input = {}) => step(home, (play) => procedure.start(play, input));
  return { world, start };
}
