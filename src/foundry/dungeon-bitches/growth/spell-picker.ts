import { say } from "../../../rules/common/text.ts";
import { learnSpells, spellsOwed, unknownSpells } from "../../../rules/dungeon-bitches/learning.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import { accepted, prompt } from "../../common/windows/prompt.ts";
import { inform } from "../../common/words.ts";
import { box, loadShelf } from "./shelf.ts";

export async function askSpells(actor: Actor.Implementation): Promise<void> {
  if (!spellsOwed(docOf(actor))) {
    inform(say("PRIMROSE.Learning.NoneOwed", { name: actor.name }));
    return;
  }
  const shelf = await loadShelf();
  await prompt({
    title: "PRIMROSE.Learning.Choose",
    template: "systems/primrose/templates/dungeon-bitches/spell-picker.hbs",
    width: 620,
    context(entries) {
      const doc = docOf(actor);
      const [chosen, wanted] = [entries?.all("spells") ?? [], spellsOwed(doc)];
      const offers = unknownSpells(doc, shelf.catalogue).map((spell) => shelf.offer(spell));
      return {
        count: say("PRIMROSE.Build.Count", { chosen: chosen.length, wanted }),
        offers: offers.map((offer) => ({ ...offer, ...box("spells", offer.slug, chosen, wanted) })),
        isLocked: !chosen.length,
      };
    },
    submit: (entries) => accepted(ledger().start(learnSpells, actor.uuid, { spells: entries.all("spells") })),
  });
}
