import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { rollFormula, type Formula } from "../../common/formula.ts";
import { line, wholeNumber } from "../../common/input.ts";
import type { Held } from "../../common/items.ts";
import { rollKeeper, type Kept } from "../../common/kept-rolls.ts";
import { actorToFill } from "../../common/newcomer.ts";
import { sum } from "../../common/numbers.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { listOf, Refusal, say, type Text } from "../../common/text.ts";
import { ABILITIES, SCORE_RANGE, type Scores } from "../abilities.ts";
import { MAX_LEVEL, type DelverClass } from "../class.ts";
import { rollHitPoints } from "../classes/hit-points.ts";
import { MAX_HIT_POINTS, requireDelver } from "../delver.ts";
import { requireFighter } from "../fighter.ts";
import { houseRules, type HouseRules } from "../house-rules.ts";
import { inCopper, moneyInWords } from "../money.ts";
import { abilityDiceInWords, showScores, takeAbilityDice } from "./ability-dice.ts";
import { findIn, readCatalogue, type Catalogue } from "./catalogue.ts";
import { classLock, isBuilt, levelProblem } from "./design.ts";

/** The two rolls that a new delver makes. Each goes on the record, and the step that builds her has no dice of its own. */

export const MONEY_DICE: Formula = { count: 3, sides: 6, bonus: 0, times: 10 };
const DICE_ICON = "systems/primrose/icons/rolling-dices.svg";

const score = wholeNumber(SCORE_RANGE.min, SCORE_RANGE.max);
const level = wholeNumber(0, MAX_LEVEL);
const faces = v.array(v.number());

const rollsSchema = v.object({
  scores: v.object({ str: score, int: score, wis: score, dex: score, con: score, cha: score }),
  /** Hit points depend on class and level, so rolling them settles both. */
  fortune: v.optional(
    v.object({ class: v.string(), level, hp: wholeNumber(1, MAX_HIT_POINTS), hitFaces: faces, moneyFaces: faces }),
  ),
});

export type Rolls = v.InferOutput<typeof rollsSchema>;
export type Fortune = NonNullable<Rolls["fortune"]>;

export const delverRolls = rollKeeper<Rolls>("old-school", rollsSchema, isBuilt);

/** In copper. */
export function moneyOf({ moneyFaces }: Pick<Fortune, "moneyFaces">, rules: HouseRules): number {
  return inCopper(sum(moneyFaces) * MONEY_DICE.times, rules);
}

/** The class that she rolled hit points for. If it has since been deleted, she chooses again. */
export function settledClass(rolls: Rolls | undefined, { classes }: Catalogue): Held<DelverClass> | undefined {
  return rolls?.fortune && findIn(classes, rolls.fortune.class);
}

export function scoresInWords(scores: Scores): Text {
  const terms = ABILITIES.map((id) =>
    say("PRIMROSE.Outfit.Score", { ability: say(`PRIMROSE.Ability.Short.${id}`), score: scores[id] }),
  );
  return listOf(terms);
}

/** What is on record for the delver whom this step is about. It refuses a sheet that cannot be built on. */
export function rollsSoFar(play: Play): Kept<Rolls> | undefined {
  const actor = actorToFill(play);
  if (actor) {
    requireDelver(play, actor.uuid);
    requireFighter(play, actor.uuid);
    if (isBuilt(actor)) throw new Refusal("PRIMROSE.Outfit.Refused.HasClass", { name: actor.name });
  }
  return delverRolls.find(play.draft, play.asker, actor);
}

export const rollAbilities = defineProcedure(v.object({}), {
  id: "old-school.rollAbilities",
  openTable: true,

  async start(play) {
    const earlier = rollsSoFar(play);
    if (earlier && !play.asker.isGM) throw new Refusal("PRIMROSE.Outfit.Refused.Rolled");
    const dice = takeAbilityDice(play);
    const title = say(earlier ? "PRIMROSE.Outfit.Card.AbilitiesAgain" : "PRIMROSE.Outfit.Card.Abilities");
    announce(play, title, DICE_ICON, say("PRIMROSE.Outfit.InOrder", { dice: abilityDiceInWords(dice) }));
    const scores = await showScores(play, dice);
    delverRolls.keep(play, { scores }, earlier);
    play.note(say("PRIMROSE.Outfit.Note.Scores", { scores: scoresInWords(scores) }), play.home);
    return title;
  },

  describe: describeAnnouncement,
});

export const rollFortune = defineProcedure(v.object({ class: line, level }), {
  id: "old-school.rollFortune",
  openTable: true,

  async start(play, input) {
    const kept = rollsSoFar(play);
    if (!kept) throw new Refusal("PRIMROSE.Outfit.Refused.NoAbilities");
    const [catalogue, rules] = [await readCatalogue(play.campaign), houseRules(play.campaign)];
    if (settledClass(kept.results, catalogue)) throw new Refusal("PRIMROSE.Outfit.Refused.Rolled");
    const { scores, fortune: before } = kept.results;
    const role = findIn(catalogue.classes, input.class);
    if (!role) throw new Refusal("PRIMROSE.Outfit.Refused.NoSuchClass", { slug: input.class });
    const lock = classLock(role.system, scores);
    if (lock) throw new Refusal("PRIMROSE.Outfit.Refused.Locked", { role: role.name, reason: lock });
    const problem = levelProblem(role.system, input.level);
    if (problem) throw new Refusal("PRIMROSE.Outfit.Refused.Level", { role: role.name, problem });

    const calling = say("PRIMROSE.Delver.Calling", { name: role.name, level: input.level });
    const title = announce(play, say("PRIMROSE.Outfit.Card.Fortune"), role.img ?? DICE_ICON, calling);
    const { gained, faces: hitFaces, part } = await rollHitPoints(play, role.system, scores.con, 0, input.level);
    const moneyFaces = before?.moneyFaces ?? (await rollFormula(play.dice, MONEY_DICE)).faces;
    const fortune = { ...input, hp: Math.min(gained, MAX_HIT_POINTS), hitFaces, moneyFaces };
    show(play, part);
    const label = say("PRIMROSE.Outfit.Card.Money", { times: MONEY_DICE.times });
    show(play, { type: "dice", label, faces: moneyFaces, modifiers: [], total: sum(moneyFaces) });
    delverRolls.keep(play, { scores, fortune }, kept);
    const money = moneyInWords(moneyOf(fortune, rules), rules);
    play.note(say("PRIMROSE.Outfit.Note.Fortune", { hp: fortune.hp, money }), play.home);
    return title;
  },

  describe: describeAnnouncement,
});
