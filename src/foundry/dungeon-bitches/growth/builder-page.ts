import { MAX_LINE } from "../../../rules/common/input.ts";
import { listOf, say, signed, type Text } from "../../../rules/common/text.ts";
import type { Doc, ItemData } from "../../../rules/common/world.ts";
import { FAVOURED_WEAPON, isBlank } from "../../../rules/dungeon-bitches/build.ts";
import { allIn, findIn, slugOf } from "../../../rules/dungeon-bitches/catalogue.ts";
import { statName, STATS } from "../../../rules/dungeon-bitches/character.ts";
import { classRules, STARTING_MOVES } from "../../../rules/dungeon-bitches/class.ts";
import {
  classLock,
  knowsEverySpell,
  MAX_ANSWER,
  movesOfClass,
  spellsToChoose,
  startingStats,
  type Design,
} from "../../../rules/dungeon-bitches/design.ts";
import { unmetNeed } from "../../../rules/dungeon-bitches/learning.ts";
import { intimacyMode } from "../intimacy/register.ts";
import { box, type Shelf } from "./shelf.ts";

/** Answers and moves are kept by class, so that looking at another class loses none. */
export const answerField = (role: string, index: number): string => `answer:${role}:${String(index)}`;
export const movesField = (role: string): string => `moves:${role}`;

function classOffer(item: ItemData, design: Design, shelf: Shelf): object {
  const { stats, theme, moves } = classRules(item);
  const lock = classLock(item, shelf.catalogue);
  const at = (value: number): Text => listOf(STATS.filter((stat) => stats[stat] === value).map(statName));
  const { slug, name, img } = shelf.offer(item);
  return {
    ...{ slug, name, img, lock, summary: theme, leadsOn: true },
    ...box("class", slug, [design.class], 1),
    gives: lock ? undefined : say("PRIMROSE.Build.ClassStats", { high: at(1), low: at(-1) }),
    tooltip: listOf(allIn(shelf.catalogue.moves, moves).map((move) => move.name)),
  };
}

function moveOffers(role: ItemData, design: Design, shelf: Shelf): object[] {
  const { requiredMove } = classRules(role);
  const { catalogue } = shelf;
  const free = design.moves.filter((slug) => slug !== requiredMove);
  const held = allIn(catalogue.moves, design.moves);
  return movesOfClass(role, catalogue).map((move) => {
    const offer = shelf.offer(move);
    if (offer.slug === requiredMove) return { ...offer, isChosen: true, gives: say("PRIMROSE.Build.Required") };
    const lock = design.moves.includes(offer.slug) ? undefined : unmetNeed(move, held, catalogue);
    return {
      ...offer,
      ...box(movesField(design.class), offer.slug, free, STARTING_MOVES - (requiredMove ? 1 : 0)),
      lock,
    };
  });
}

function spellSection({ moves, spells }: Design, shelf: Shelf): object | undefined {
  const offers = shelf.catalogue.spells.map((spell) => shelf.offer(spell));
  if (knowsEverySpell(moves)) {
    return { count: say("PRIMROSE.Build.EverySpell"), offers: offers.map((offer) => ({ ...offer, isChosen: true })) };
  }
  const wanted = spellsToChoose(moves);
  if (!wanted) return undefined;
  return {
    count: say("PRIMROSE.Build.Count", { chosen: spells.length, wanted }),
    offers: offers.map((offer) => ({ ...offer, ...box("spells", offer.slug, spells, wanted) })),
  };
}

function classSections(role: ItemData, design: Design, shelf: Shelf): object {
  const { questions, sexMove, stats: base } = classRules(role);
  const stats = startingStats(role, design.raised);
  const intimate = findIn(shelf.catalogue.sexMoves, sexMove);
  return {
    ...shelf.offer(role),
    questions: questions.map((text, index) => ({
      text,
      field: answerField(slugOf(role), index),
      answer: design.answers[index],
    })),
    stats: STATS.map((id) => ({
      id,
      label: statName(id),
      meaning: say(`PRIMROSE.StatHint.${id}`),
      value: stats[id],
      change: say("PRIMROSE.Build.Raises", { from: signed(base[id]), to: signed(base[id] + 1) }),
      isChosen: id === design.raised,
    })),
    moves: moveOffers(role, design, shelf),
    moveCount: say("PRIMROSE.Build.Count", { chosen: design.moves.length, wanted: STARTING_MOVES }),
    hasWeapon: design.moves.includes(FAVOURED_WEAPON),
    weapon: design.weapon,
    spells: spellSection(design, shelf),
    sexMove: intimate && intimacyMode() !== "off" && shelf.offer(intimate),
  };
}

/** What the builder's page reads. */
export function builderPage(design: Design, shelf: Shelf, actor: Doc | undefined): object {
  const role = findIn(shelf.catalogue.classes, design.class);
  return {
    replaces: actor && !isBlank(actor) && say("PRIMROSE.Build.Replaces", { name: actor.name }),
    classes: shelf.catalogue.classes.map((item) => classOffer(item, design, shelf)),
    role: role && classSections(role, design, shelf),
    limits: { answer: MAX_ANSWER, line: MAX_LINE },
  };
}
