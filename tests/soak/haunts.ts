/**
 * Where a seat may go, and the buttons that she may press there, by `data-action`. Each starts a step. Hand edits are
 * left out, since they are on no ledger that the audit could check. A name that is listed twice is pressed twice as often.
 */
export interface Haunt {
  /** The type of an actor whose sheet she owns, or the label of a tool on the bar. */
  at: { sheet: string } | { tool: string };
  buttons: string[];
  gmOnly?: boolean;
  /** Buttons that only prepare the next, and are pressed in this order before it. */
  first?: string[];
}

const sheet = (type: string, buttons: string, more = {}): Haunt => ({
  at: { sheet: type },
  buttons: buttons.split(" "),
  ...more,
});
const tool = (label: string, buttons = "", more = {}): Haunt => ({
  at: { tool: `PRIMROSE.${label}` },
  buttons: buttons ? buttons.split(" ") : [],
  ...more,
});
const GM = { gmOnly: true };

export const HAUNTS: Record<string, Haunt[]> = {
  "dungeon-bitches": [
    sheet("bitch", "roll roll roll spendBond usePower endLasting takeAdvance"),
    sheet("bitch", "roll roll spendBond"),
    sheet("bitch", "handOver"),
    tool("Give.Open", "", GM),
  ],
  "old-school": [
    sheet("delver", "attempt attack attack turnUndead kindle tendLight addModifier dropModifier"),
    sheet("delver", "giveCoins giveCoins giveGear giveGear equipGear packGear"),
    sheet("delver", "giveCoins giveGear hireRetainer payWages dismissRetainer checkLoyalty"),
    sheet("party", "pressOn restATurn restTheNight addMember rollEncounter bankXp shareSpoils giveCoins giveGear"),
    sheet("monster", "attack rollReaction checkMorale", GM),
    tool("Referee.Open", "", GM),
  ],
  seas: [
    sheet("ship", "sailWatch sailWatch sailDays chooseSea entryCheck steer ruleOnVessel touchWater", GM),
    sheet("ship", "gatherGood eatFresh fireCannon repairHull eatCargo useCargo jettisonCargo signOn disturbCarcass"),
    tool("Engines.Open", "range fuel shoot pull pull douse"),
  ],
  tarot: [
    sheet("adventurer", "testFate testFate bidLore markCondition giveGold giveGold handleGear handleGear"),
    tool("Tarot.Decks", "drawCard drawCard drawCard callTest shuffleDeck"),
    tool("Challenge.Title", "lay lay lay act act act playFreely discard takeCards", {
      first: ["pickCard", "pickTarget"],
    }),
    tool("Challenge.Title", "lay lay lay callNext callNext callNext nextRound nextRound roster endChallenge", {
      ...GM,
      first: ["pickCard"],
    }),
    tool("Challenge.Title", "callNext callNext callNext act", { ...GM, first: ["pickCard", "pickTarget"] }),
    tool("Crawl.Open", "crawlOn crawlOn crawlOn camp", GM),
    tool("Bestow.Open", "", GM),
  ],
  pubcrawl: [
    tool(
      "Pubcrawl.Title",
      "layOutInns startNight startNight playTurn playTurn playTurn playTurn playTurn endNight",
      GM,
    ),
    tool("Pubcrawl.Title", "orderDrink orderDrink orderDrink drinkWater brace headFor joinCrew", {
      first: ["choosePub"],
    }),
  ],
};
