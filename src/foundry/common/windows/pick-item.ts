import { MAX_LINE } from "../../../rules/common/input.ts";
import { cataloguedItems } from "../ledger/campaign.ts";
import { byName } from "../words.ts";
import { prompt, type Entries } from "./prompt.ts";

const fold = (name: string): string => name.toLocaleLowerCase();

/**
 * Offers the Items that she could drag from a compendium or the directory, for whoever cannot drag.
 * Typing narrows the list, and Enter takes its first line.
 */
export async function pickItem(
  title: string,
  types: readonly string[],
  accepts: (item: Item.Implementation) => boolean = () => true,
): Promise<Item.Implementation | undefined> {
  const items = (await cataloguedItems(types))
    .filter((item) => (!!item.pack || item.testUserPermission(game.user, "LIMITED")) && accepts(item))
    .sort(byName);
  const narrowed = (entries: Entries | undefined): Item.Implementation[] =>
    items.filter(({ name }) => fold(name).includes(fold(entries?.text("name") ?? "")));
  return prompt({
    title,
    template: "systems/primrose/templates/common/pick-item.hbs",
    width: 320,
    context: (entries) => ({
      matches: narrowed(entries).map(({ uuid, name, img }) => ({ uuid, name, img })),
      maxLength: MAX_LINE,
    }),
    submit(entries) {
      // A quick Enter can come before the list has caught up with her typing.
      const matches = narrowed(entries);
      return matches.find(({ uuid }) => uuid === entries.text("uuid")) ?? matches[0];
    },
  });
}
