import { ADVENTURER, DENIZEN } from "../../../rules/tarot/adventurer.ts";
import { figuresIn } from "../../../rules/tarot/challenge/state.ts";
import { isChallengeOn } from "../../../rules/tarot/decks.ts";
import { registerTurnOrder, type TurnOrder } from "../../common/combat.ts";
import type { Feature } from "../../common/feature.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { listenToDraw } from "../../common/ledger/news.ts";
import { store } from "../../common/ledger/store.ts";
import { inBackground } from "../../common/words.ts";

async function openWindow(): Promise<unknown> {
  return (await import("./challenge-window.ts")).openChallenge();
}

async function open(combat?: Combat.Implementation): Promise<unknown> {
  if (!game.user.isGM || isChallengeOn(store)) return openWindow();
  return (await import("./roster-prompt.ts")).askRoster(combat);
}

/** Initiative is a secret card, so the tracker shows no number, and its buttons lead to the window. */
const byCards: TurnOrder = {
  claims({ combatants }) {
    const types = combatants.map(({ actor }) => actor?.type);
    return types.includes(ADVENTURER) || (types.length > 0 && types.every((type) => type === DENIZEN));
  },
  roll: open,
  rollForGm: open,
  reset: () => Promise.resolve(),
  compare: () => 0,
};

/** The window opens for a user when someone of hers enters a Challenge. */
function openOnEntering(): void {
  const isIn = (): boolean => figuresIn(store).some(({ id }) => actorAt(id)?.isOwner);
  let wasIn = isIn();
  listenToDraw(({ isPaperwork }) => {
    if (isPaperwork) return;
    const isInNow = isIn();
    if (isInNow && !wasIn) inBackground(openWindow());
    wasIn = isInNow;
  });
}

export const challenge: Feature = {
  register() {
    registerTurnOrder(byCards);
  },
  ready: openOnEntering,
  partials: {
    "primrose-fighter": "systems/primrose/templates/tarot/challenge/fighter.hbs",
    "primrose-tray": "systems/primrose/templates/tarot/challenge/tray.hbs",
  },
  tools: [
    {
      label: "PRIMROSE.Challenge.Title",
      glyph: "swords",
      isOffered: () => game.user.isGM || isChallengeOn(store),
      open: () => open(),
    },
  ],
};
