import { say, signed, type Text } from "../../../rules/common/text.ts";
import { lookUp } from "../../../rules/old-school/abilities.ts";
import { classOf, rowAfter, type DelverClass } from "../../../rules/old-school/class.ts";
import { featuresGained, gainsAt } from "../../../rules/old-school/classes/gains.ts";
import { diceGained } from "../../../rules/old-school/classes/hit-points.ts";
import { levelRolled, levelUp } from "../../../rules/old-school/classes/level-up.ts";
import { delverOf, type Delver } from "../../../rules/old-school/delver.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import { accepted, prompt } from "../../common/windows/prompt.ts";
import { inWords } from "../../common/words.ts";
import { rulesInForce } from "../settings.ts";

function hitPointsAhead(role: DelverClass, delver: Delver, level: number): { hitPoints: Text; submit: Text } {
  const gained = diceGained(role, levelRolled(delver), level);
  const submit = say("PRIMROSE.LevelUp.Rise", { level });
  if (!gained) return { hitPoints: say("PRIMROSE.LevelUp.Refused.NoDice", { level }), submit };
  const { count, sides, bonus, countsCon } = gained;
  if (!count) return { hitPoints: say("PRIMROSE.LevelUp.NoRoll", { gained: Math.max(0, bonus) }), submit };
  const dice = `${String(count)}d${String(sides)}${bonus ? signed(bonus) : ""}`;
  const con = signed(countsCon ? lookUp("modifier", delver.abilities.con) : 0);
  const hitPoints = say(delver.level ? "PRIMROSE.LevelUp.Ahead" : "PRIMROSE.LevelUp.AheadOfFirst", {
    dice,
    con,
    max: delver.hp.max,
  });
  return { hitPoints, submit: say("PRIMROSE.LevelUp.Roll", { dice, level }) };
}

/** Shows all that her next level changes, before she takes it. */
export async function askLevelUp(actor: Actor.Implementation): Promise<void> {
  const doc = docOf(actor);
  const [delver, role] = [delverOf(doc), classOf(doc)];
  const next = delver && rowAfter(role, delver.level);
  if (!role || !next) return;
  const { level } = next;
  await prompt({
    title: inWords(say("PRIMROSE.LevelUp.Window", { name: doc.name, level })),
    template: "systems/primrose/templates/old-school/classes/level-up.hbs",
    width: 420,
    context: () => ({
      ...hitPointsAhead(role, delver, level),
      from: delver.level,
      level,
      gains: gainsAt(role, delver.level, next, rulesInForce()),
      features: featuresGained(role, delver.level, level),
    }),
    submit: () => accepted(ledger().start(levelUp, actor.uuid, { level })),
  });
}
