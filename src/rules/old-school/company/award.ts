import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { line, nonEmptyLine, wholeNumber } from "../../common/input.ts";
import { sendIntent } from "../../common/intents.ts";
import { setOnItem } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say, signed } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { houseRules } from "../house-rules.ts";
import { addCoins, passCoins, purseInWords, purseOf, worthOf } from "../money.ts";
import { requireParty } from "../party.ts";
import { divide, givesAnything, type Division } from "./shares.ts";

const ICON = "systems/primrose/icons/open-treasure-chest.svg";

export const MAX_BANKED_XP = 1_000_000;

/** From here on none of it is worth XP, wherever it goes. */
function countHoard(play: Play, party: Doc, { treasure }: Division): void {
  addCoins(play, party, {}, worthOf(purseOf(party)));
  for (const item of treasure) setOnItem(play, party, item, "awarded", true);
}

/** The bank's XP and the hoard's, and the hoard's coins, all in one step. */
export const award = defineProcedure(v.object({}), {
  id: "old-school.award",
  start(play) {
    const [{ doc, party }, rules] = [requireParty(play, play.home.uuid), houseRules(play.campaign)];
    const division = divide(play.draft, doc, rules);
    const { xp, portions, leftOut, remainder } = division;
    if (!portions.length) throw new Refusal("PRIMROSE.Spoils.Refused.Nobody", { party: doc.name });
    if (!givesAnything(division)) throw new Refusal("PRIMROSE.Spoils.Refused.Nothing", { party: doc.name });
    const title = announce(play, say("PRIMROSE.Spoils.Title"), ICON, doc.name);
    const [label, text] = [say("PRIMROSE.Spoils.Xp", { xp: xp.total }), say("PRIMROSE.Spoils.Sources", xp)];
    show(play, { type: "outcome", tone: "good", label, text });
    for (const entry of party.bank) play.draft.apply({ op: "removeEntry", uuid: doc.uuid, path: "bank", entry });
    countHoard(play, doc, division);
    for (const { doc: taker, base, percent, xp: amount, coins } of portions) {
      const prime = { name: taker.name, xp: base, percent: signed(percent) };
      if (amount !== base) play.note(say("PRIMROSE.Spoils.Note.Prime", prime), taker);
      if (amount) sendIntent(play, taker, { type: "gainXp", amount });
      if (!worthOf(coins)) continue;
      passCoins(play, doc, taker, coins);
      play.note(say("PRIMROSE.Spoils.Note.Takes", { name: taker.name, sum: purseInWords(coins, rules) }), taker);
    }
    for (const each of leftOut) play.note(say(`PRIMROSE.Spoils.LeftOut.${each.reason}`, { name: each.doc.name }), doc);
    if (worthOf(remainder)) play.note(say("PRIMROSE.Spoils.Remainder", { sum: purseInWords(remainder, rules) }), doc);
    return title;
  },
  describe: describeAnnouncement,
});

/** For what no blow settled: a monster outwitted, or a quest done. */
export const bankXp = defineProcedure(v.object({ name: nonEmptyLine, xp: wholeNumber(1, MAX_BANKED_XP) }), {
  id: "old-school.bankXp",
  gmOnly: true,
  start(play, { name, xp }) {
    const { doc } = requireParty(play, play.home.uuid);
    play.draft.apply({ op: "addEntry", uuid: doc.uuid, path: "bank", entry: { id: play.newId(), name, xp } });
    play.note(say("PRIMROSE.Vitals.Banked", { name, xp, party: doc.name }), doc);
    return say("PRIMROSE.Field.bank");
  },
});

export const strikeXp = defineProcedure(v.object({ id: line }), {
  id: "old-school.strikeXp",
  gmOnly: true,
  start(play, { id }) {
    const { doc, party } = requireParty(play, play.home.uuid);
    const entry = party.bank.find((banked) => banked.id === id);
    if (!entry) throw new Refusal("PRIMROSE.Spoils.Refused.NoLine");
    play.draft.apply({ op: "removeEntry", uuid: doc.uuid, path: "bank", entry });
    play.note(say("PRIMROSE.Spoils.Note.Struck", { name: entry.name, xp: entry.xp }), doc);
    return say("PRIMROSE.Field.bank");
  },
});
