import { namesOf, say, signed, type Text } from "../../../rules/common/text.ts";
import type { Doc, ItemData } from "../../../rules/common/world.ts";
import {
  advanceFor,
  advanceLock,
  advancesLeft,
  MOVE_ADVANCES,
  moveLock,
  takeAdvance,
} from "../../../rules/dungeon-bitches/advances.ts";
import { findIn, slugOf, type Catalogue } from "../../../rules/dungeon-bitches/catalogue.ts";
import { STATS, trackOf, type Character } from "../../../rules/dungeon-bitches/character.ts";
import { classOf } from "../../../rules/dungeon-bitches/class.ts";
import { movesOfClass } from "../../../rules/dungeon-bitches/design.ts";
import { spellsOwed } from "../../../rules/dungeon-bitches/learning.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import { accepted, prompt, type Entries } from "../../common/windows/prompt.ts";
import { characterIn } from "../bitch-model.ts";
import { loadShelf, type Shelf } from "./shelf.ts";
import { askSpells } from "./spell-picker.ts";

/** Her own class, then the others, then any homebrew that no class lists. */
function moveGroups(doc: Doc, catalogue: Catalogue): { name: Text; isOwn: boolean; moves: ItemData[] }[] {
  const own = classOf(doc);
  const others = catalogue.classes.filter((role) => !own || slugOf(role) !== slugOf(own));
  const groups = [...(own ? [own] : []), ...others].map((role) => ({
    name: role.name,
    isOwn: role === own,
    moves: movesOfClass(role, catalogue),
  }));
  const loose = catalogue.moves.filter((move) => !groups.some(({ moves }) => moves.includes(move)));
  return [...groups, { name: say("PRIMROSE.Advance.NoClass"), isOwn: false, moves: loose }].filter(
    ({ moves }) => moves.length,
  );
}

function pickerContext(doc: Doc, character: Character, shelf: Shelf): object {
  const { catalogue } = shelf;
  const moveOffer = (move: ItemData): object => {
    const kind = advanceFor(doc, character, move);
    const lock = moveLock(doc, move, kind, catalogue) ?? advanceLock(character, kind);
    return { ...shelf.offer(move), field: "move", control: "button", lock };
  };
  return {
    waiting: say("PRIMROSE.Advance.Waiting", { count: trackOf(character).waiting }),
    stats: STATS.map((kind) => ({
      kind,
      label: say(`PRIMROSE.Advance.Kind.${kind}`),
      change: say("PRIMROSE.Build.Raises", {
        from: signed(character.stats[kind]),
        to: signed(character.stats[kind] + 1),
      }),
      lock: advanceLock(character, kind),
    })),
    left: say("PRIMROSE.Advance.Left", {
      own: advancesLeft(character, "ownMove"),
      any: advancesLeft(character, "anyMove"),
      most: MOVE_ADVANCES,
    }),
    groups: moveGroups(doc, catalogue).map(({ moves, ...group }) => ({
      ...group,
      offers: moves.map(moveOffer),
      names: namesOf(moves),
    })),
  };
}

function send(
  actor: Actor.Implementation,
  entries: Entries,
  { catalogue }: Shelf,
): Promise<true | undefined> | undefined {
  const [character, move] = [characterIn(actor), findIn(catalogue.moves, entries.text("move"))];
  const kind = character && move ? advanceFor(docOf(actor), character, move) : entries.oneOf("kind", STATS);
  return kind && accepted(ledger().start(takeAdvance, actor.uuid, { kind, move: move && slugOf(move) }));
}

export async function askAdvance(actor: Actor.Implementation): Promise<void> {
  const shelf = await loadShelf();
  const owedBefore = spellsOwed(docOf(actor));
  const isTaken = await prompt({
    title: "PRIMROSE.Advance.Take",
    template: "systems/primrose/templates/dungeon-bitches/advance.hbs",
    width: 680,
    context() {
      const character = characterIn(actor);
      return character ? pickerContext(docOf(actor), character, shelf) : {};
    },
    submit: (entries) => send(actor, entries, shelf),
  });
  if (isTaken && spellsOwed(docOf(actor)) > owedBefore) await askSpells(actor);
}
