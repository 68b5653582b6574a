import { show } from "../common/announcement.ts";
import type { Option, SequelCall } from "../common/choice.ts";
import { sendIntent } from "../common/intents.ts";
import { sum } from "../common/numbers.ts";
import type { Modifier } from "../common/parts.ts";
import type { Play } from "../common/play.ts";
import { afterTest, askReveller, revellerOf } from "../common/revels.ts";
import { defineSequel } from "../common/rulebook.ts";
import { say, type Text } from "../common/text.ts";
import { refTo, type Ref } from "../common/world.ts";
import { cardName, faceOf, suitOf, valueOf, type Drawn, type Suit } from "../tarot/cards.ts";
import { drawPlayer } from "./blackout.ts";
import { drinksThisTurn } from "./drinks.ts";
import { defineDrawing } from "./draws.ts";
import { alter, crewIn, isVisitor, type Crewmate } from "./night.ts";
import { becomes, noteMark, setMark, sobrietyNow, stepFrom } from "./sobriety.ts";

/** Vomiting drops her to Tipsy on a 1. */
const RELIEF_DIE = 4;

function shiftResolve(play: Play, who: Ref, by: number): void {
  askReveller(play, who, (reveller, doc) => {
    reveller.resolve?.shift(play, doc, by);
  });
}

function resolveOf(play: Play, who: Ref): number {
  return askReveller(play, who, (reveller, doc) => reveller.resolve?.left(doc)) ?? 0;
}

function belch(play: Play, who: Ref): void {
  play.note(say("PRIMROSE.Sobriety.Note.Belches", { name: who.name }), who);
}

const holdItIn = defineSequel<Ref>("pubcrawl.holdItIn", (play, who, { option }) => {
  if (option === "resolve" && resolveOf(play, who)) shiftResolve(play, who, -1);
  else belch(play, who);
});

const keepItDown = defineSequel<Ref>("pubcrawl.keepItDown", async (play, who, { option }) => {
  if (option === "wound") {
    const cause = { id: "drink", label: say("PRIMROSE.Sobriety.Cause"), physical: true, harmsOnlyLiving: true };
    sendIntent(play, who, { type: "harm", amount: 1, unit: "wounds", cause, price: true });
    return;
  }
  const face = sum(await play.dice.roll({ count: 1, sides: RELIEF_DIE }));
  play.note(say("PRIMROSE.Sobriety.Note.Vomits", { name: who.name, face }), who);
  if (face === 1 && sobrietyNow(play, who) === "drunk") becomes(play, who, "tipsy");
});

function optionTo(id: string): Option {
  return { id, label: say(`PRIMROSE.Sobriety.Option.${id}`) };
}

function askHer(play: Play, who: Ref, prompt: Text, options: Option[], next: SequelCall): void {
  play.ask({ prompt, choosers: [who], wants: "one", options, next });
}

/** What a reversed card does to someone Tipsy. */
const SLIPS: Record<Suit, (play: Play, who: Ref, card: Drawn) => void> = {
  swords(play, who) {
    if (resolveOf(play, who))
      askHer(play, who, say("PRIMROSE.Sobriety.Rising"), ["belch", "resolve"].map(optionTo), holdItIn.with(who));
    else belch(play, who);
  },
  pentacles(play, who) {
    setMark(play, who, "fumbling", true);
    noteMark(play, who, "PRIMROSE.Sobriety.Note.Fumbles", "fumbling");
  },
  cups(play, who, { id }) {
    askReveller(play, who, (reveller, doc) => {
      reveller.lose(play, doc, { of: "slot", slot: valueOf(id) });
    });
  },
  wands(play, who) {
    play.note(say("PRIMROSE.Sobriety.Note.Glows", { name: who.name }), who);
    shiftResolve(play, who, 1);
  },
};

/** The Sobriety table. The Fool has no suit, and so moves her on. */
async function fail(play: Play, card: Drawn, who: Ref): Promise<void> {
  const [state, suit] = [sobrietyNow(play, who), suitOf(card.id)];
  if (state === "blackout") return;
  play.note(say("PRIMROSE.Sobriety.Note.Fails", { name: who.name, card: cardName(card) }), who);
  if (state === "tipsy" && suit && card.reversed) SLIPS[suit](play, who, card);
  else if (state === "drunk" && suit === "wands") {
    const wound = { id: "wound", label: askReveller(play, who, ({ terms }) => terms.wound) ?? "" };
    askHer(play, who, say("PRIMROSE.Sobriety.Heaving"), [optionTo("vomit"), wound], keepItDown.with(who));
  } else {
    becomes(play, who, stepFrom(state, 1));
    if (state === "drunk") await drawPlayer(play, who);
  }
}

/** For someone whose own rules drew no card. */
const failing = defineDrawing<Ref>("pubcrawl.failing", "minor", (play, card, who) => {
  const label = say("PRIMROSE.Revel.Card", { name: who.name });
  show(play, { type: "cards", label, faces: [faceOf(card)], modifiers: [] });
  return fail(play, card, who);
});

const tested = afterTest("pubcrawl.tested", async (play, { who, passed, card }) => {
  if (passed || !play.find(who)) return;
  await (card ? fail(play, card, who) : failing.begin(play, who, say("PRIMROSE.Revel.Card", { name: who.name }), who));
});

/** Only then does a card have to say whose rules answered. */
function hasVisitors(play: Play): boolean {
  return crewIn(play.draft).some(({ uuid }) => isVisitor(revellerOf(play, play.require(uuid))));
}

/** Someone who drank nothing does not test, and Blackout has no further step. */
export async function testSobriety(play: Play, mate: Crewmate): Promise<void> {
  const who = refTo(mate);
  if (!drinksThisTurn(mate) || sobrietyNow(play, who) === "blackout") return;
  const favors: Modifier[] = drinksThisTurn(mate) > 1 ? [{ value: -1, source: say("PRIMROSE.Sobriety.Excess") }] : [];
  if (mate.braced && resolveOf(play, who)) {
    shiftResolve(play, who, -1);
    favors.push({ value: 1, source: say("PRIMROSE.Field.resolve") });
  }
  if (mate.braced) alter(play, who, { braced: false });
  await askReveller(play, who, async (reveller, doc) => {
    const { name } = doc;
    const label = hasVisitors(play)
      ? say("PRIMROSE.Revel.Test", { name, rule: reveller.terms.rule })
      : say("PRIMROSE.Sobriety.Test", { name });
    if (reveller.isOut(doc)) play.note(say("PRIMROSE.Note.Unaffected", { name }));
    else await reveller.testSobriety(play, doc, { label, favors, then: tested.call });
  });
}

export const sobrietySequels = [holdItIn, keepItDown, failing, tested];
