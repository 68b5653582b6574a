import { offerOnce, remember, show } from "../common/announcement.ts";
import type { Answer, Field, SequelCall } from "../common/choice.ts";
import type { Json } from "../common/json.ts";
import { sum } from "../common/numbers.ts";
import { totalOf, type Modifier } from "../common/parts.ts";
import type { Play } from "../common/play.ts";
import { defineSequel } from "../common/rulebook.ts";
import { Refusal, say, type Text } from "../common/text.ts";
import { refTo, type Doc, type Ref } from "../common/world.ts";
import { adventurerOf, isDown, personOf, spendResolve } from "./adventurer.ts";
import { grantedMotifs } from "./augments/body.ts";
import { faceOf, suitName, valueOf, type Drawn, type Suit } from "./cards.ts";
import { barToQuiet } from "./crawl/state.ts";
import { draw } from "./decks.ts";
import { favorLines, favorsOn, type Favor } from "./favor.ts";
import { isSuccess, verdictOf, type Verdict } from "./verdict.ts";
import { WATCHERS } from "./watchers.ts";

/** The Test of Fate, as any rule may call for one on its own card. */

export type Trial = {
  suit: Suit;
  /** Beyond those of her own state. */
  favors?: Favor[];
  /** Over her cards, where a chat card has several tests. */
  label?: Text;
  /** Runs once she has pushed or let it stand. With one, the card waits for her to do either. */
  then?: SequelCall;
  /** It needs stealth, quiet or long concentration. */
  quiet?: boolean;
};

export type Fate = { who: Ref; suit: Suit; cards: Drawn[]; total: number; verdict: Verdict };

type UnderWay = Pick<Trial, "suit" | "label" | "then"> & {
  key: string;
  who: Ref;
  modifiers: Modifier[];
  cards: Drawn[];
};

/** The topic under which an action remembers each test's latest `Fate`. */
export const FATES = "fate";

/** The world setting by which every draw offers to name a card from a real deck. */
export const REAL_DECK = "realDeck";

const TONES = { "great-success": "good", success: "good", failure: "mixed", "great-failure": "bad" } as const;

/** Defines what follows a test. */
export function afterFate<Data extends Json = null>(
  id: string,
  run: (play: Play, fate: Fate, data: Data) => void | Promise<void>,
): ReturnType<typeof defineSequel> & { with(data: Data): SequelCall } {
  const sequel = defineSequel<{ fate: Fate; data: Data }>(id, (play, { fate, data }) => run(play, fate, data));
  return { ...sequel, with: (data: Json) => ({ sequel: id, data }) };
}

/** For a choice that draws. It is there only in a world that plays with a real deck. */
export function namedCardFields({ campaign }: Pick<Play, "campaign">): Field[] {
  return campaign.setting(REAL_DECK) ? [{ id: "card", type: "text", label: say("PRIMROSE.Tarot.NameCard") }] : [];
}

export function namedIn({ values }: Pick<Answer, "values">): string {
  return typeof values.card === "string" ? values.card : "";
}

export function modifiersFor(doc: Doc, time: number, { suit, favors = [] }: Trial): Modifier[] {
  const attribute = { value: personOf(doc)?.attributes[suit] ?? 0, source: suitName(suit) };
  return [attribute, ...favorLines([...favors, ...favorsOn(doc, time, suit)])];
}

function fateOf({ who, suit, cards, modifiers }: UnderWay): Fate {
  const [ids, bonus] = [cards.map(({ id }) => id), totalOf(modifiers)];
  return { who, suit, cards, total: sum(ids.map(valueOf)) + bonus, verdict: verdictOf(suit, bonus, ids) };
}

function reveal(play: Play, test: UnderWay): Fate {
  const { key, label, cards, modifiers } = test;
  const fate = fateOf(test);
  const { total, verdict } = fate;
  const text = verdict === "great-failure" && !test.then ? say("PRIMROSE.Fate.Trouble") : "";
  show(play, { type: "cards", label, faces: cards.map(faceOf), modifiers, total }, `${key} cards`);
  show(play, { type: "outcome", tone: TONES[verdict], label: say(`PRIMROSE.Fate.Verdict.${verdict}`), text }, key);
  remember(play, FATES, fate);
  for (const watcher of WATCHERS) watcher.fateTurned?.(play, fate);
  return fate;
}

async function conclude(play: Play, { then }: Pick<Trial, "then">, fate: Fate): Promise<void> {
  const sequel = play.rulebook.sequels.find(({ id }) => id === then?.sequel);
  const answer = { chooser: fate.who, option: fate.verdict, values: {} };
  if (then) await sequel?.run(play, { fate, data: then.data }, answer, [answer]);
}

const push = defineSequel<UnderWay>("tarot.push", async (play, test, answer) => {
  if (answer.option !== "push") return conclude(play, test, fateOf(test));
  const card = await draw(play, "minor", { named: namedIn(answer), except: test.cards.map(({ id }) => id) });
  const pushed = { ...test, cards: [...test.cards, card] };
  return conclude(play, pushed, reveal(play, pushed));
});

function offerPush(play: Play, test: UnderWay): void {
  const options = [{ id: "push", label: say("PRIMROSE.Fate.Push") }];
  const choice = { choosers: [test.who], wants: "one" as const, fields: namedCardFields(play), next: push.with(test) };
  const prompt = say("PRIMROSE.Fate.PushPrompt");
  if (test.then)
    play.ask({ ...choice, prompt, options: [...options, { id: "stand", label: say("PRIMROSE.Fate.Stand") }] });
  else offerOnce(play, { ...choice, prompt, options });
}

/** Draws her first card and shows it, with no offer to push. */
export async function drawFate(
  play: Play,
  doc: Doc,
  trial: Trial,
  named?: string,
): Promise<{ test: UnderWay; fate: Fate }> {
  const { suit, label, then } = trial;
  const modifiers = modifiersFor(doc, play.draft.time, trial);
  const cards = [await draw(play, "minor", { named })];
  const test = { key: play.newId(), who: refTo(doc), suit, label, then, modifiers, cards };
  return { test, fate: reveal(play, test) };
}

/** Why it fails with no draw, if there is a reason. */
export function barToTrial({ draft }: Play, { quiet }: Pick<Trial, "quiet">): Text | undefined {
  return quiet ? barToQuiet(draft) : undefined;
}

async function failOutright(play: Play, doc: Doc, trial: Trial, text: Text): Promise<void> {
  const fate: Fate = { who: refTo(doc), suit: trial.suit, cards: [], total: 0, verdict: "failure" };
  show(play, { type: "outcome", tone: TONES.failure, label: say("PRIMROSE.Fate.Drowned", { name: doc.name }), text });
  remember(play, FATES, fate);
  await conclude(play, trial, fate);
}

/** Draws now. Without `then`, the procedure's `choices` must be `openOffers`, or she could not push. */
export async function testFate(play: Play, doc: Doc, trial: Trial, named?: string): Promise<void> {
  const bar = barToTrial(play, trial);
  if (bar) return failOutright(play, doc, trial, bar);
  const { test, fate } = await drawFate(play, doc, trial, named);
  if (isSuccess(fate.verdict)) await conclude(play, test, fate);
  else offerPush(play, test);
}

export function motifsOf(doc: Doc): string[] {
  return [...new Set([...(adventurerOf(doc)?.motifs.filter(Boolean) ?? []), ...grantedMotifs(doc)])];
}

/** What she may bring to a test before the draw. */
export function chosenFavors(play: Play, doc: Doc, { motif, resolve }: { motif?: string; resolve?: boolean }): Favor[] {
  if (motif && !motifsOf(doc).includes(motif))
    throw new Refusal("PRIMROSE.Fate.NoSuchMotif", { name: doc.name, motif });
  if (resolve) spendResolve(play, doc);
  return [motif, resolve && say("PRIMROSE.Field.resolve")].flatMap((source) => (source ? [{ value: 1, source }] : []));
}

const drawWhenAsked = defineSequel<Trial>("tarot.drawWhenAsked", async (play, trial, answer) => {
  const doc = answer.chooser === "gm" ? undefined : play.find(answer.chooser);
  if (!doc) return;
  const { motif } = answer.values;
  const chosen = chosenFavors(play, doc, {
    motif: typeof motif === "string" ? motif : "",
    resolve: answer.option === "resolve" && !barToTrial(play, trial),
  });
  await testFate(
    play,
    doc,
    { label: doc.name, ...trial, favors: [...(trial.favors ?? []), ...chosen] },
    namedIn(answer),
  );
});

/** Asks her player to draw, so that she can call on a motif or spend Resolve first. */
export function askFate(play: Play, doc: Doc, trial: Trial, prompt: Text): void {
  const motifs = motifsOf(doc).map((motif) => ({ id: motif, label: motif }));
  const options = [{ id: "", label: say("PRIMROSE.Fate.NoMotif") }, ...motifs];
  const motif: Field = {
    id: "motif",
    type: "select",
    label: say("PRIMROSE.Fate.Motif"),
    options,
    initial: "",
    folded: true,
  };
  const mayResolve = !!adventurerOf(doc)?.resolve.value && !isDown(doc);
  play.ask({
    prompt,
    choosers: [refTo(doc)],
    wants: "one",
    options: [
      { id: "draw", label: say("PRIMROSE.Fate.Draw") },
      ...(mayResolve ? [{ id: "resolve", label: say("PRIMROSE.Fate.DrawWithResolve") }] : []),
    ],
    fields: [...(motifs.length ? [motif] : []), ...namedCardFields(play)],
    next: drawWhenAsked.with(trial),
  });
}

export const fateSequels = [push, drawWhenAsked];
