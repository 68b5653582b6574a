import * as v from "valibot";
import { announce, describeAnnouncement } from "../common/announcement.ts";
import { line } from "../common/input.ts";
import { copyOf } from "../common/newcomer.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { namesOf, Refusal, say, type Phrase } from "../common/text.ts";
import type { Doc, ItemData } from "../common/world.ts";
import { findIn, readCatalogue, slugOf, type Catalogue } from "./catalogue.ts";
import { refuseIfBroken, requireCharacter } from "./character.ts";
import { hasMove, traitsOf } from "./move.ts";
import { spellRules, spellsOf } from "./spell.ts";

export const FIRST_SPELLS = 3;
export const ALL_SPELLS = 7;

export const WITCHCRAFT = "witchcraft";
export const EXPANDED_REPERTOIRE = "expanded-repertoire";

export const slugs = v.pipe(v.array(line), v.maxLength(ALL_SPELLS));

/** How many spells her moves give her that she has yet to choose. */
export function spellsOwed(doc: Doc): number {
  if (!hasMove(doc, WITCHCRAFT)) return 0;
  const known = spellsOf(doc).filter((spell) => !spellRules(spell).researched).length;
  return Math.max(0, (hasMove(doc, EXPANDED_REPERTOIRE) ? ALL_SPELLS : FIRST_SPELLS) - known);
}

export function unknownSpells(doc: Doc, { spells }: Catalogue): ItemData[] {
  return spells.filter((spell) => !findIn(spellsOf(doc), slugOf(spell)));
}

/** Why that move would do nothing for someone who has these, if it would not. */
export function unmetNeed(move: ItemData, held: readonly ItemData[], { moves }: Catalogue): Phrase | undefined {
  const { requires } = traitsOf(move);
  if (!requires || findIn(held, requires)) return undefined;
  return say("PRIMROSE.Advance.Lock.Requires", { move: findIn(moves, requires)?.name ?? requires });
}

export function teachSpells(play: Play, doc: Doc, spells: readonly ItemData[]): void {
  for (const spell of spells) play.draft.apply({ op: "createItem", uuid: doc.uuid, item: copyOf(play, spell) });
  if (spells.length) play.note(say("PRIMROSE.Learning.Note", { name: doc.name, spells: namesOf(spells) }), doc);
}

/** She chooses some or all of the spells that she is owed. */
export const learnSpells = defineProcedure(v.object({ spells: slugs }), {
  id: "dungeon-bitches.learnSpells",

  async start(play, input) {
    const { doc } = requireCharacter(play, play.home.uuid);
    const { name } = doc;
    const [owed, chosen] = [spellsOwed(doc), [...new Set(input.spells)]];
    refuseIfBroken(doc);
    if (!owed) throw new Refusal("PRIMROSE.Learning.NoneOwed", { name });
    if (!chosen.length || chosen.length > owed) throw new Refusal("PRIMROSE.Learning.HowMany", { owed });

    const unknown = unknownSpells(doc, await readCatalogue(play.campaign));
    const spells = chosen.map((spell) => {
      const item = findIn(unknown, spell);
      if (!item) throw new Refusal("PRIMROSE.Learning.NotOnOffer", { name, spell });
      return item;
    });
    teachSpells(play, doc, spells);
    return announce(play, say("PRIMROSE.Learning.Title"), "systems/primrose/icons/spell-book.svg", name);
  },

  describe: describeAnnouncement,
});
