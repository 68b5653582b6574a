import { belongingsTold, ifAny, ifNamed, type Gains } from "../common/gains.ts";
import type { Outlook, Vantage } from "../common/outlook.ts";
import { say, type Text } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { REPORT_XP } from "./company/reports.ts";
import { DELVER, delverOf, type Delver } from "./delver.ts";
import { isDead } from "./fighter.ts";
import { delverGlance, partyGlance } from "./glances.ts";
import { houseRules } from "./house-rules.ts";
import { CARRIED_TYPES } from "./items.ts";
import { COINS, EMPTY_PURSE, moneyInWords, worthOf } from "./money.ts";
import { MONSTER } from "./monster.ts";
import { PARTY, partyIn, partyOf, type PartyDeed, type Report } from "./party.ts";
import { SPELL } from "./spells.ts";
import { distanceInWords, MEASURES } from "./travel/journey.ts";
import { lightsOf } from "./travel/light.ts";

type Told = (Text | false | undefined)[];

function delverTold({ campaign }: Vantage, doc: Doc, { level }: Delver, gains: Gains): Told {
  const copper = worthOf(
    COINS.reduce((purse, coin) => ({ ...purse, [coin]: gains.net(`coins.${coin}`) }), EMPTY_PURSE),
  );
  const money = moneyInWords(Math.abs(copper), houseRules(campaign));
  return [
    ifAny("PRIMROSE.Recap.Damage", gains.lost("hp.value")),
    ifAny("PRIMROSE.Recap.Xp", gains.net("xp")),
    gains.net("level") > 0 && say("PRIMROSE.Recap.Level", { level }),
    ifNamed("PRIMROSE.Recap.Learnt", gains.items([SPELL]).got),
    copper !== 0 && say(copper > 0 ? "PRIMROSE.Recap.Richer" : "PRIMROSE.Recap.Poorer", { money }),
    ...belongingsTold(gains, CARRIED_TYPES),
    gains.lost("hp.value") > 0 && isDead(doc) && say("PRIMROSE.Recap.Died"),
  ];
}

function partyTold(gains: Gains): Told {
  const covered = MEASURES.map((measure) => ({ measure, parts: gains.gained(`journey.${measure}`) }));
  const distances = covered.filter(({ parts }) => parts).map(({ parts, measure }) => distanceInWords(parts, measure));
  return [
    ifNamed("PRIMROSE.Recap.Travelled", distances),
    ifNamed(
      "PRIMROSE.Recap.Deeds",
      (gains.entries("deeds") as PartyDeed[]).map(({ text }) => text),
    ),
    ...(gains.entries("reports") as Report[]).map(({ author, title }) =>
      say("PRIMROSE.Recap.Report", { name: author.name, title }),
    ),
  ];
}

export const outlook: Outlook = {
  game: "old-school",
  cast: { [DELVER]: "character", [PARTY]: "group", [MONSTER]: "extra" },

  glance(view, doc) {
    const [delver, party] = [delverOf(doc), partyIn(doc)];
    return delver ? delverGlance(view, doc, delver) : party && partyGlance(view, doc, party);
  },

  timers: (_view, doc) =>
    lightsOf(doc)
      .filter(({ lit, length }) => lit && length > 0)
      .map(({ id, name, start, length }) => ({ id, what: name, from: start, at: start + length, event: "burnsOut" })),

  retell(view, doc, gains) {
    const delver = delverOf(doc);
    return delver ? delverTold(view, doc, delver, gains) : partyTold(gains);
  },

  underWay: ({ isFighting }, { procedure }) =>
    isFighting && procedure.startsWith("old-school.") ? say("PRIMROSE.Night.UnderWay.fight") : undefined,

  afterword({ world, campaign }, cast) {
    const mayReport = houseRules(campaign).playReports && cast.some((doc) => delverOf(doc) && partyOf(world, doc.uuid));
    return mayReport ? say("PRIMROSE.Recap.WriteReport", { xp: REPORT_XP }) : undefined;
  },
};
