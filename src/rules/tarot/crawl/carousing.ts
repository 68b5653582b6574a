import { show } from "../../common/announcement.ts";
import type { Choice } from "../../common/choice.ts";
import { sendIntent } from "../../common/intents.ts";
import type { Play, Story } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { faceOf, valueOf } from "../cards.ts";
import { draw } from "../decks.ts";
import { namedIn } from "../fate.ts";
import { runHooks } from "./hooks.ts";
import { cardFieldsIn, choiceFor, marksOn } from "./stages.ts";
import { readRow, rowFor, tableFor } from "./tables.ts";
import { goldOf, LODGED, pay } from "./upkeep.ts";

const SPREES = [
  { id: "half", share: 0.5, xp: 1 },
  { id: "all", share: 1, xp: 2 },
];

const costOf = (doc: Doc, share: number): number => Math.ceil(goldOf(doc) * share);

/** With no Hangover table, chosen or shipped, no card is drawn. */
export async function drawHangover(play: Play, who: Ref, named?: string): Promise<void> {
  const table = await tableFor(play, "hangover");
  if (!table) return;
  const card = await draw(play, "major", { named });
  const value = valueOf(card.id);
  const row = rowFor(table, value);
  if (!row) return;
  const text = await readRow(play, row);
  show(play, { type: "cards", label: who.name, faces: [faceOf(card)], modifiers: [] });
  play.note(say("PRIMROSE.City.Hangover", { name: who.name, text }), who);
  await runHooks((hook) => hook.hangover?.(play, play.require(who.uuid), { value, row, text }));
}

export const takeCityAction = defineSequel<Ref>("tarot.takeCityAction", async (play, who, answer) => {
  const doc = play.require(who.uuid);
  const spree = SPREES.find(({ id }) => id === answer.option);
  if (spree) {
    play.note(say("PRIMROSE.City.Note.Carouses", pay(play, doc, costOf(doc, spree.share))), doc);
    sendIntent(play, doc, { type: "gainXp", amount: spree.xp });
    await drawHangover(play, doc, namedIn(answer));
  } else play.note(say("PRIMROSE.City.Note.Other", { name: doc.name }), doc);
  await runHooks((hook) => hook.city?.(play, play.require(who.uuid)));
});

export function cityActionChoice(story: Story, doc: Doc): Choice {
  const sprees = (goldOf(doc) ? SPREES : []).map(({ id, share, xp }) => ({
    id,
    label: say("PRIMROSE.City.Carouse", { cost: costOf(doc, share), xp }),
  }));
  return choiceFor(doc, "action", {
    prompt: say("PRIMROSE.City.ActionPrompt"),
    options: [...sprees, { id: "other", label: say("PRIMROSE.City.Other") }],
    fields: sprees.length ? cardFieldsIn(story).map((field) => ({ ...field, folded: true })) : [],
    needs: marksOn(story, LODGED, doc),
    next: takeCityAction.with(refTo(doc)),
  });
}
