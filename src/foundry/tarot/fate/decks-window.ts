import { MAX_LINE } from "../../../rules/common/input.ts";
import { say } from "../../../rules/common/text.ts";
import { tableIn } from "../../../rules/common/world.ts";
import { CARD_BACKS, CARDS, DECKS, faceOf, type Deck } from "../../../rules/tarot/cards.ts";
import { discardsOf, leftIn, maySeeCard } from "../../../rules/tarot/decks.ts";
import { drawCard, shuffleDeck } from "../../../rules/tarot/free-draws.ts";
import { selectedRollMode } from "../../common/compat.ts";
import { ledger, viewer } from "../../common/ledger/connection.ts";
import { store } from "../../common/ledger/store.ts";
import { dataOf, pressed, whileBusy } from "../../common/windows/controls.ts";
import { LiveWindow } from "../../common/windows/live-window.ts";
import { oneWindow } from "../../common/windows/one-window.ts";
import { warn } from "../../common/words.ts";
import { hasRealDeck } from "./feature.ts";
import { askCall } from "./test-options.ts";

function deckContext(deck: Deck): object {
  const [left, discards] = [leftIn(store, deck).length, discardsOf(store, deck).toReversed()];
  const held = CARDS[deck].length - left - discards.length;
  const [top, ...under] = discards.map((card) =>
    maySeeCard(viewer(), card) ? faceOf(card) : { img: CARD_BACKS[deck], name: say("PRIMROSE.Tarot.Hidden") },
  );
  return {
    deck,
    name: say(`PRIMROSE.Tarot.Deck.${deck}`),
    back: CARD_BACKS[deck],
    left,
    top,
    under,
    counts: say("PRIMROSE.Tarot.Counts", { left, discards: discards.length, held }),
    mayDraw: deck === "minor" || game.user.isGM,
    mayShuffle: game.user.isGM && discards.length > 0,
  };
}

function onTable(send: (table: string, deck: Deck, control: HTMLElement) => Promise<unknown>) {
  return (event: PointerEvent, control: HTMLElement): void => {
    const [table, deck] = [tableIn(store), DECKS.find((each) => each === dataOf(control, "deck"))];
    if (table && deck) whileBusy(event, control, () => send(table.uuid, deck, control));
    else warn(say("PRIMROSE.Tarot.Refused.NoTable"));
  };
}

class DecksWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-decks",
    window: { title: "PRIMROSE.Tarot.Decks" },
    position: { width: 560 },
    actions: {
      drawCard: onTable((table, deck, control) => {
        const card = control.closest("[data-deck]")?.querySelector("input")?.value ?? "";
        return ledger().start(drawCard, table, { deck, card }, { mode: selectedRollMode() });
      }),
      shuffleDeck: onTable((table, deck) => ledger().start(shuffleDeck, table, { deck })),
      callTest: pressed(askCall),
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/tarot/fate/decks.hbs" } };

  protected override primroseContext(): object {
    return { decks: DECKS.map(deckContext), isGM: game.user.isGM, hasRealDeck: hasRealDeck(), limit: MAX_LINE };
  }
}

export const openDecks = oneWindow(() => new DecksWindow());
