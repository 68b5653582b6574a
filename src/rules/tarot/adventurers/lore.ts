import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { line } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure, defineSequel } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { requireAble, requireAdventurer, shiftPoints } from "../adventurer.ts";
import { chipsOf } from "../augments/body.ts";
import { motifsOf } from "../fate.ts";

/** What she may bid Lore on. */
export function loreSubjectsOf(doc: Doc): string[] {
  return [...new Set([...motifsOf(doc), ...chipsOf(doc)])];
}

const judgeBid = defineSequel<Ref>("tarot.judgeBid", (play, who, { option, values }) => {
  if (option === "refuse") play.note(say("PRIMROSE.Lore.Free", { name: who.name }), who);
  else if (!shiftPoints(play, who, "lore", -1)) throw new Refusal("PRIMROSE.Lore.NoneLeft", { name: who.name });
  const { answer } = values;
  if (typeof answer === "string" && answer)
    show(play, { type: "text", text: say("PRIMROSE.Lore.Answered", { answer }) });
});

export function askToJudgeBid(play: Play, doc: Ref): void {
  play.ask({
    prompt: say("PRIMROSE.Lore.Prompt"),
    choosers: ["gm"],
    wants: "one",
    options: [
      { id: "accept", label: say("PRIMROSE.Lore.Accept") },
      { id: "refuse", label: say("PRIMROSE.Lore.Refuse") },
    ],
    fields: [{ id: "answer", type: "text", label: say("PRIMROSE.Lore.Answer") }],
    next: judgeBid.with(refTo(doc)),
  });
}

/** It costs her nothing until the GM accepts it. */
export const bidLore = defineProcedure(v.object({ question: v.optional(line, ""), motif: v.optional(line, "") }), {
  id: "tarot.bidLore",

  start(play, { question, motif }) {
    const { doc, adventurer } = requireAdventurer(play, requireAble(play, play.home.uuid).uuid);
    const { name } = doc;
    if (!adventurer.lore.value) throw new Refusal("PRIMROSE.Lore.NoneLeft", { name });
    if (motif && !loreSubjectsOf(doc).includes(motif)) throw new Refusal("PRIMROSE.Fate.NoSuchMotif", { name, motif });
    const title = announce(
      play,
      say("PRIMROSE.Lore.Title"),
      "systems/primrose/icons/open-book.svg",
      motif ? say("PRIMROSE.Lore.As", { name, motif }) : name,
    );
    if (question) show(play, { type: "text", text: question });
    askToJudgeBid(play, doc);
    return title;
  },

  describe: describeAnnouncement,
});

export const loreSequels = [judgeBid];
