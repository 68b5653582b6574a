import { factorsOn } from "../../../rules/common/intents.ts";
import { rehearsal } from "../../../rules/common/rehearsal.ts";
import { say, signed } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { FULL_SHARE } from "../../../rules/old-school/company/retainer.ts";
import { shareInWords } from "../../../rules/old-school/company/service.ts";
import { divide, givesAnything, type Portion } from "../../../rules/old-school/company/shares.ts";
import type { HouseRules } from "../../../rules/old-school/house-rules.ts";
import { countedCoinOf, inCopper, moneyInWords, purseInWords, worthOf } from "../../../rules/old-school/money.ts";
import type { Party } from "../../../rules/old-school/party.ts";
import { roomForXp } from "../../../rules/old-school/vitals.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { store } from "../../common/ledger/store.ts";
import { inWords } from "../../common/words.ts";
import { rulesInForce } from "../settings.ts";

function portionRow({ doc, share, base, percent, xp: amount, coins }: Portion, rules: HouseRules): object {
  const factors = factorsOn(rehearsal(ledger().context, doc), doc, { type: "gainXp", amount });
  const xp = factors.reduce((scaled, { factor }) => scaled * factor, amount);
  const scaling = factors.map((values) => say("PRIMROSE.Scale.Factor", values));
  const gained = Math.min(xp, roomForXp(doc));
  const prime = percent !== 0 && say("PRIMROSE.Spoils.Prime", { percent: signed(percent) });
  const capped = gained < xp && say("PRIMROSE.Spoils.Capped", { lost: xp - gained });
  const reasons = [say("PRIMROSE.Spoils.Base", { xp: base, share: shareInWords(share) }), prime, ...scaling, capped];
  return {
    uuid: doc.uuid,
    name: doc.name,
    tags: [share !== FULL_SHARE && shareInWords(share), prime, ...scaling, capped].filter(Boolean),
    xp: gained,
    hint: reasons.flatMap((reason) => (reason ? [inWords(reason)] : [])).join(", "),
    coins: purseInWords(coins, rules),
  };
}

export function spoilsContext(doc: Doc, { bank }: Party): object {
  const rules = rulesInForce();
  const division = divide(store, doc, rules);
  const { xp, portions, leftOut, remainder, treasure } = division;
  const [counted, isReady] = [countedCoinOf(doc), givesAnything(division)];
  const coinHint = say("PRIMROSE.Spoils.CoinHint", { coin: moneyInWords(inCopper(1, rules), rules) });
  const spoils = {
    bank,
    xp,
    isReady,
    coinHint,
    treasureHint: say("PRIMROSE.Spoils.TreasureHint", { count: treasure.length }),
    counted: counted > 0 && moneyInWords(counted, rules),
    portions: portions.map((portion) => portionRow(portion, rules)),
    leftOut: leftOut.map((each) => say(`PRIMROSE.Spoils.LeftOut.${each.reason}`, { name: each.doc.name })),
    remainder: isReady && worthOf(remainder) > 0 && purseInWords(remainder, rules),
  };
  return { spoils };
}
