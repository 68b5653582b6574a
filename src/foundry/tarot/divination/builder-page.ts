import { say } from "../../../rules/common/text.ts";
import type { ItemData } from "../../../rules/common/world.ts";
import { faceOf, FOOL, suitName } from "../../../rules/tarot/cards.ts";
import { attributesInWords, gearInWords } from "../../../rules/tarot/divination/build.ts";
import { FIRST_MOTIF_CARDS, HUMAN, PLAYERS_CHOICE } from "../../../rules/tarot/divination/chart.ts";
import { typedCards, typedProblems } from "../../../rules/tarot/divination/dealing.ts";
import { findTalent, talentsOn } from "../../../rules/tarot/divination/talents.ts";
import { talentsOf, type Talent } from "../../../rules/tarot/items.ts";
import type { Entries } from "../../common/windows/prompt.ts";
import { folkName } from "../folk-names.ts";
import { kitMeanings, motifMeaning, natureMeanings, type Laid } from "./meanings.ts";
import { placeContext, type Layout } from "./places.ts";

/** Together, and with the words round them, they fit the line under her name. */
const [MAX_HOUSE, MAX_WORDS] = [50, 120];

/** The catalogue, ready to be drawn. */
export interface Shelf {
  catalogue: ItemData[];
  /** Enriched HTML, for the talents. */
  descriptions: Map<ItemData, string>;
}

export interface Design {
  entries: Entries;
  laid: Laid | undefined;
  /** What she has typed for each place, if she is about to lay real cards. */
  named: string[] | undefined;
  takesKit: boolean;
  /** The spread was laid since the window opened. */
  isTurning: boolean;
}

function layoutOf({ laid, named }: Design): Layout {
  const problems = typedProblems(named ?? []);
  const typed = typedCards(named ?? []).map((id, place) => (problems[place] ? "" : (id ?? "")));
  return {
    cards: laid?.cards ?? typed,
    field: (place) => named && { value: named[place] ?? "", problem: problems[place] },
  };
}

/** Its radio buttons and its text field share a name, so each follows the other. */
function talentPicker(
  field: string,
  path: Talent["path"],
  entries: Entries,
  { catalogue, descriptions }: Shelf,
): object {
  const value = entries.text(field);
  const known = findTalent(catalogue, value, path);
  return {
    field,
    value,
    label: say(`PRIMROSE.Divination.Pick.${field}`),
    source: say(`PRIMROSE.Divination.Offers.${field}`),
    offers: talentsOn(catalogue, path).map((item) => ({ name: item.name, isChosen: item === known })),
    description: known && descriptions.get(known),
  };
}

function choicesOf({ reading, kin }: Laid, entries: Entries, shelf: Shelf): object {
  const kins = reading.kins.map((id) => ({ id, name: folkName(id), isChosen: id === kin }));
  const house = { name: entries.text("house"), words: entries.text("words"), maxName: MAX_HOUSE, maxWords: MAX_WORDS };
  return {
    kins: reading.kin === PLAYERS_CHOICE && kins,
    house: reading.kith === HUMAN && house,
    pickers: [talentPicker("talent", reading.path, entries, shelf), talentPicker("kinTalent", "", entries, shelf)],
    talents: talentsOf({ items: shelf.catalogue }).map(({ name }) => name),
  };
}

export function builderPage(design: Design, shelf: Shelf): object {
  const { laid, entries, named, takesKit, isTurning } = design;
  const layout = layoutOf(design);
  const page = {
    ...{ takesKit, isTurning, isLaid: !!laid, isReal: !!named, mayLayAgain: game.user.isGM },
    nature: natureMeanings(laid).map((meaning, place) => placeContext(layout, [place], meaning)),
    motifs: FIRST_MOTIF_CARDS.map((place, index) =>
      placeContext(layout, [place, place + 1], motifMeaning(laid, index)),
    ),
    kit: kitMeanings(laid).map(({ place, ...meaning }) => placeContext(layout, [place], meaning)),
  };
  if (!laid) return page;
  const { reading, fool, kit } = laid;
  return {
    ...page,
    ...choicesOf(laid, entries, shelf),
    summary: say("PRIMROSE.Divination.Summary", {
      suit: suitName(reading.leftOver),
      attributes: attributesInWords(reading),
    }),
    fool: fool !== null && { turn: fool, number: fool + 1, face: faceOf({ id: FOOL, reversed: false }) },
    staples: kit.staples.length > 0 && say("PRIMROSE.Divination.Staples", { gear: gearInWords(kit.staples) }),
  };
}
