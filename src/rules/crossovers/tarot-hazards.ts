import { FAVOR_ON_D20 } from "../common/conversion.ts";
import { putTimed, type Mortal } from "../common/hazards.ts";
import { listOf, say, signed } from "../common/text.ts";
import {
  adventurerOf,
  conditionName,
  CONDITIONS,
  denizenOf,
  isDown,
  personOf,
  setCondition,
  type Sway,
} from "../tarot/adventurer.ts";
import { suitName } from "../tarot/cards.ts";
import { hasEffect } from "../tarot/effects.ts";
import { favorsOn, netFavor } from "../tarot/favor.ts";

const STRENGTH = { base: 6, each: 2 };

/** An adventurer or a denizen. Her afflictions are lasting favor, so they reach every draw and show on her sheet. */
export const mortal: Mortal = {
  isDead: (doc) => adventurerOf(doc)?.conditions.dead ?? isDown(doc),
  isHelpless: (doc) => isDown(doc) || hasEffect(doc, "knockout"),
  isUndead: () => false,
  vitals(doc) {
    const conditions = adventurerOf(doc)?.conditions;
    if (conditions?.dead ?? isDown(doc)) return [conditionName("dead")];
    return CONDITIONS.filter((id) => conditions?.[id]).map(conditionName);
  },
  needsRest: () => false,

  strength(doc, time) {
    const favors = favorsOn(doc, time, "swords");
    const net = netFavor(favors);
    return {
      score: STRENGTH.base + STRENGTH.each * (personOf(doc)?.attributes.swords ?? 0),
      modifiers: net ? [{ value: net * FAVOR_ON_D20, source: listOf(favors.map(({ source }) => source)) }] : [],
      rule: say("PRIMROSE.Crossover.Strength.Rule", { ...STRENGTH, attribute: suitName("swords") }),
    };
  },

  afflictions: (doc) => personOf(doc)?.modifiers ?? [],
  afflict(play, doc, affliction) {
    const sway: Sway = { ...affliction, suits: [] };
    putTimed(play, doc, "modifiers", sway);
  },
  tellModifier: (value) =>
    say(value > 0 ? "PRIMROSE.Crossover.AsFavor" : "PRIMROSE.Crossover.AsDisfavor", { from: signed(value) }),
  lift(play, { uuid }, id) {
    play.draft.apply({ op: "removeEntry", uuid, path: "modifiers", entry: { id } });
  },

  /** It takes her to Death's Door, or through it if she is there already. */
  die(play, doc, what) {
    if (mortal.isDead(doc)) return;
    const [{ uuid, name }, denizen] = [doc, denizenOf(doc)];
    play.note(what, doc);
    if (denizen) play.draft.add({ uuid, path: "health.value", by: -denizen.health.value });
    else if (isDown(doc)) {
      play.warnings.push(say("PRIMROSE.Vitals.Kills", { name }));
      setCondition(play, doc, "dead", true);
    } else {
      play.note(say("PRIMROSE.Crossover.Death.DeathsDoor"), doc);
      setCondition(play, doc, "deathsDoor", true);
    }
  },
};
