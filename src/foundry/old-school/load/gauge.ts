import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { delverOf } from "../../../rules/old-school/delver.ts";
import type { HouseRules } from "../../../rules/old-school/house-rules.ts";
import { speedInWords } from "../../../rules/old-school/load/bearer.ts";
import type { Burden } from "../../../rules/old-school/load/slots.ts";
import { slowingArmour, type Band } from "../../../rules/old-school/load/weights.ts";
import { inWords } from "../../common/words.ts";

function method(doc: Doc, rules: HouseRules): Text {
  const armour = rules.loadMode === "basic" && delverOf(doc) ? slowingArmour(doc) : undefined;
  if (!armour) return say(`PRIMROSE.Load.Method.${rules.loadMode}`);
  return say("PRIMROSE.Load.Method.armoured", { armour: armour.name, speed: speedInWords(armour.inches, rules) });
}

/** Her weight in coins, on a rule that is marked where her speed changes. */
export function gaugeContext(
  doc: Doc,
  load: { burdens: Burden[]; total: number; bands: Band[] },
  rules: HouseRules,
): object {
  const { burdens, total, bands } = load;
  const most = bands.at(-1)?.most ?? 0;
  const inPercent = (weight: number): number => (most ? Math.min(100, (weight / most) * 100) : 100);
  const current = bands.find((band) => total <= band.most);
  return {
    most,
    shown: Math.min(total, most),
    percent: inPercent(total),
    method: method(doc, rules),
    hint: burdens.map(({ name, amount }) => inWords(say("PRIMROSE.Load.Term", { name, amount }))).join(", "),
    bands: bands.map((band, index) => ({
      most: band.most,
      percent: inPercent(band.most - (bands[index - 1]?.most ?? 0)),
      speed: speedInWords(band.inches, rules),
      isCurrent: band === current,
    })),
  };
}
