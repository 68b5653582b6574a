import * as v from "valibot";
import { announce, describeAnnouncement, offerOnce, show } from "../common/announcement.ts";
import type { Choice } from "../common/choice.ts";
import { line, uuid } from "../common/input.ts";
import { sum } from "../common/numbers.ts";
import type { Play } from "../common/play.ts";
import { askReveller, revellerOf, type Loss } from "../common/revels.ts";
import { rowsAt } from "../common/roll-tables.ts";
import { defineProcedure, defineSequel } from "../common/rulebook.ts";
import { Refusal, say } from "../common/text.ts";
import { refTo, type Ref } from "../common/world.ts";
import { hasBrackets } from "../tarot/brackets.ts";
import { faceOf, valueOf, WORLD } from "../tarot/cards.ts";
import { draw, topDiscard } from "../tarot/decks.ts";
import { namedCardFields, namedIn } from "../tarot/fate.ts";
import { showRow } from "./rows.ts";

export const HANGOVER = "hangover";
export const METHODS = ["major", "die"] as const;

/** The rows that change her sheet. They go by number, so a GM may reword them in her own copy. */
const COINS_ROW = 1;
const LOSSES: Partial<Record<number, Exclude<Loss["of"], "slot">>> = { 12: "everything", 15: "armour", 19: "hand" };

const apply = defineSequel<{ who: Ref; change: Loss | number }>(
  "pubcrawl.applyHangover",
  (play, { who, change }, { option }) => {
    if (option !== "apply") return;
    askReveller(play, who, (reveller, doc) => {
      if (typeof change !== "number") reveller.lose(play, doc, change);
      else {
        reveller.purse?.findSilver(play, doc, change);
        play.note(say("PRIMROSE.Hangover.Richer", { name: doc.name, count: change }), doc);
      }
    });
  },
);

/** Asks whether to change her sheet, if the row of that number does. */
export async function offerChange(play: Play, who: Ref, number: number): Promise<void> {
  const of = LOSSES[number];
  if (!of && number !== COINS_ROW) return;
  const doc = play.draft.read(who.uuid);
  const hasPurse = !!doc && !!revellerOf(play, doc)?.purse;
  if (!of && !hasPurse) {
    play.note(say("PRIMROSE.Hangover.NoPurse", { name: who.name }), who);
    return;
  }
  const change = of === "everything" && !hasPurse ? "belongings" : (of ?? "coins");
  const count = of ? 0 : valueOf((await topDiscard(play)).id);
  const options = [
    { id: "apply", label: say(`PRIMROSE.Hangover.Apply.${change}`, { name: who.name, count }) },
    { id: "leave", label: say("PRIMROSE.Hangover.Leave") },
  ];
  play.ask({
    prompt: "",
    choosers: [who, "gm"],
    wants: "one",
    options,
    next: apply.with({ who, change: of ? { of } : count }),
  });
}

async function pickNumber(play: Play, who: Ref, method: string, named: string): Promise<number> {
  const label = say("PRIMROSE.Hangover.Of", { name: who.name });
  if (method === "die") {
    const faces = await play.dice.roll({ count: 1, sides: WORLD });
    show(play, { type: "dice", label, sides: WORLD, faces, total: sum(faces), modifiers: [] });
    return sum(faces);
  }
  const card = await draw(play, "major", { named });
  show(play, { type: "cards", label, faces: [faceOf({ ...card, reversed: false })], modifiers: [] });
  return valueOf(card.id);
}

async function comeTo(play: Play, who: Ref, method: string, named: string): Promise<void> {
  const table = await play.campaign.shippedTable(HANGOVER);
  if (!table) throw new Refusal("PRIMROSE.Hangover.NoTable");
  const number = await pickNumber(play, who, method, named);
  const [row] = rowsAt(table, number);
  if (!row) throw new Refusal("PRIMROSE.Hangover.NoRow", { table: table.name, number });
  if (hasBrackets(`${row.name} ${row.text}`)) {
    show(play, {
      type: "cards",
      label: say("PRIMROSE.Hangover.ReadBy"),
      faces: [faceOf(await topDiscard(play))],
      modifiers: [],
    });
  }
  play.note(say("PRIMROSE.Hangover.Note", { name: who.name, row: await showRow(play, row) }), who);
  await offerChange(play, who, number);
}

const wake = defineSequel<Ref>("pubcrawl.wake", (play, who, answer) =>
  comeTo(play, who, answer.option, namedIn(answer)),
);

function hangoverChoice(play: Play, who: Ref): Omit<Choice, "id"> {
  return {
    prompt: say("PRIMROSE.Hangover.Prompt", { name: who.name }),
    choosers: ["gm"],
    wants: "one",
    options: METHODS.map((id) => ({ id, label: say(`PRIMROSE.Hangover.By.${id}`) })),
    fields: namedCardFields(play),
    next: wake.with(refTo(who)),
  };
}

export function askHangover(play: Play, who: Ref): void {
  play.ask(hangoverChoice(play, who));
}

/** For someone who may well have been carried home. */
export function offerHangover(play: Play, who: Ref): void {
  offerOnce(play, hangoverChoice(play, who));
}

export const drawHangover = defineProcedure(
  v.object({ who: uuid, method: v.picklist(METHODS), card: v.optional(line, "") }),
  {
    id: "pubcrawl.drawHangover",
    gmOnly: true,
    async start(play, { who, method, card }) {
      const doc = play.require(who);
      const title = announce(play, say("PRIMROSE.Hangover.Title"), "systems/primrose/icons/sleepy.svg", doc.name);
      await comeTo(play, refTo(doc), method, card);
      return title;
    },
    describe: describeAnnouncement,
  },
);

export const hangoverSequels = [apply, wake];
