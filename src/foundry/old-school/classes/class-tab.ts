import { listOf, say, signed } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { lookUp } from "../../../rules/old-school/abilities.ts";
import { classItemOf, classRules, xpPercent } from "../../../rules/old-school/class.ts";
import { literacyOf, shortfalls } from "../../../rules/old-school/classes/terms.ts";
import type { Delver } from "../../../rules/old-school/delver.ts";
import { inWords } from "../../common/words.ts";
import { classPage } from "./class-page.ts";

const ALIGNMENTS = ["lawful", "neutral", "chaotic"];

/** It is stored as words, so one that came from elsewhere is kept among the usual three. */
function alignmentsFor({ system: { alignment } }: Doc): object[] {
  const usual = ALIGNMENTS.map((id) => inWords(say(`PRIMROSE.Class.Alignment.${id}`)));
  const names = new Set([...usual, typeof alignment === "string" ? alignment : ""]);
  return [...names].filter(Boolean).map((name) => ({ name, isChosen: name === alignment }));
}

export function classTab(doc: Doc, { abilities, level }: Delver): object {
  const item = classItemOf(doc);
  const own = {
    alignments: alignmentsFor(doc),
    extraLanguages: lookUp("languages", abilities.int),
    literacy: say(`PRIMROSE.Class.Literacy.${literacyOf(abilities.int)}`, { score: abilities.int }),
  };
  if (!item) return own;
  const role = classRules(item);
  const [percent, unmet] = [xpPercent(role, abilities), shortfalls(role, abilities)];
  return {
    ...own,
    id: item._id,
    name: item.name,
    page: classPage(role, level),
    xpBonus: percent ? say("PRIMROSE.Class.HerBonus", { percent: signed(percent) }) : say("PRIMROSE.Class.NoBonus"),
    unmet: unmet.length > 0 && listOf(unmet),
  };
}
