import { notable, retell, type ToldRoll } from "../../../ledger/retelling.ts";
import { timeInWords } from "../../../rules/common/clock.ts";
import { present } from "../../../rules/common/outlook.ts";
import { asInertText } from "../../../rules/common/inert-text.ts";
import { listOf, say, type Text } from "../../../rules/common/text.ts";
import { players } from "../players.ts";
import { inWords } from "../words.ts";
import { castIn, type Member } from "./cast.ts";
import type { Sight } from "./lookout.ts";

/** A journal page is enriched each time it is read, so every word on it goes through here. */
function plain(text: Text): string {
  return asInertText(inWords(text));
}

function moment(key: string, roll: ToldRoll | undefined): object | undefined {
  if (!roll) return undefined;
  const { title, total, outcome } = roll;
  return { label: plain(say(key)), text: plain(say("PRIMROSE.Recap.Roll", { title, total, outcome })) };
}

function tally(rolls: ToldRoll[]): Text | undefined {
  const good = rolls.filter(({ tone }) => tone !== "bad").length;
  return rolls.length > 1 ? say("PRIMROSE.Recap.Tally", { count: rolls.length, good }) : undefined;
}

/** A character whom nobody plays, or a ship that the players have not met, may be a secret. */
function isKnownToPlayers({ actor, isGroup, owners }: Member): boolean {
  return isGroup ? players().every((user) => actor.testUserPermission(user, "LIMITED")) : owners.length > 0;
}

function chapterOf(sight: Sight, { actor, doc, source, isGroup, owners }: Member): object | undefined {
  const isOpenSheet = players().every((user) => actor.testUserPermission(user, "OBSERVER"));
  const { gains, rolls, isCutShort } = retell(sight, sight.gameNight(), doc.uuid, { isOpenSheet, isGroup });
  const changes = present(source.retell?.(sight, doc, gains) ?? []);
  if (!changes.length && !rolls.length) return undefined;
  const { best, worst } = notable(rolls);
  const playedBy = !isGroup && say("PRIMROSE.Recap.PlayedBy", { names: listOf(owners.map(({ name }) => name)) });
  return {
    name: plain(doc.name),
    img: doc.img,
    aside: present([playedBy, tally(rolls), isCutShort && say("PRIMROSE.Recap.CutShort")])
      .map(plain)
      .join(" "),
    moments: present([moment("PRIMROSE.Recap.Best", best), moment("PRIMROSE.Recap.Worst", worst)]),
    changes: changes.map(plain),
  };
}

/** What the recap of the last game night to have ended reads. */
export function recapContext(sight: Sight, foreword: string): object {
  const cast = castIn(sight).filter(isKnownToPlayers);
  const docs = cast.map(({ doc }) => doc);
  const date = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "long" }).format(sight.gameNight().until);
  const chapters = present(cast.map((member) => chapterOf(sight, member)));
  return {
    dateline: plain(say("PRIMROSE.Recap.Dateline", { date, time: timeInWords(sight.world.time) })),
    foreword: foreword
      .split(/\s*\n\s*/)
      .filter(Boolean)
      .map(plain),
    chapters,
    quiet: !chapters.length && plain(say("PRIMROSE.Recap.Quiet")),
    afterwords: present(sight.sources.map((source) => source.afterword?.(sight, docs))).map(plain),
  };
}
