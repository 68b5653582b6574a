import * as v from "valibot";
import { announce, describeAnnouncement } from "../common/announcement.ts";
import { actorToFill, admit, copyOf, newcomerSchema } from "../common/newcomer.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { listOf, namesOf, Refusal, say, signed } from "../common/text.ts";
import type { Doc, ItemData } from "../common/world.ts";
import { allIn, findIn, readCatalogue, slugOf } from "./catalogue.ts";
import {
  BITCH,
  characterOf,
  refuseIfBroken,
  requireCharacter,
  STAT_RANGE,
  statName,
  STATS,
  type Stat,
} from "./character.ts";
import { classOf, classRules } from "./class.ts";
import { designProblems, designSchema, knowsEverySpell, startingStats } from "./design.ts";
import { addLasting, replaceLasting } from "./lasting.ts";
import { movesOf, traitsOf } from "./move.ts";

export const FAVOURED_WEAPON = "favoured-weapon";

/** A character whom nobody has begun to fill in by hand, so that building her replaces nothing. */
export function isBlank(doc: Doc): boolean {
  const character = characterOf(doc);
  const hasStats = STATS.some((stat) => character?.stats[stat]);
  return !!character && !classOf(doc) && !hasStats && movesOf(doc).every((move) => traitsOf(move).kind === "basic");
}

function refuseUnlessVacant(play: Play, uuid: string): void {
  const { doc } = requireCharacter(play, uuid);
  refuseIfBroken(doc);
  if (classOf(doc)) throw new Refusal("PRIMROSE.Build.HasClass", { name: doc.name });
}

/** Someone who was played before she had a class keeps the Advances that she has taken. */
function withAdvances(stats: Record<Stat, number>, stat: Stat, doc: Doc | undefined): number {
  const taken = characterOf(doc)?.advances.filter(({ kind }) => kind === stat).length ?? 0;
  return Math.min(stats[stat] + taken, STAT_RANGE.max);
}

function holds(doc: Doc | undefined, item: ItemData): boolean {
  return !!doc?.items.some((held) => held.type === item.type && slugOf(held) === slugOf(item));
}

export const buildCharacter = defineProcedure(
  v.object({ ...designSchema.entries, newcomer: v.optional(newcomerSchema) }),
  {
    id: "dungeon-bitches.build",
    openTable: true,

    async start(play, { newcomer, ...design }) {
      const before = actorToFill(play);
      if (before) refuseUnlessVacant(play, before.uuid);
      const catalogue = await readCatalogue(play.campaign);
      const problems = designProblems(design, catalogue);
      const role = findIn(catalogue.classes, design.class);
      if (!role || problems.length) throw new Refusal("PRIMROSE.Build.Illegal", { problems: listOf(problems) });

      const { questions, sexMove } = classRules(role);
      const base = startingStats(role, design.raised);
      const stats = STATS.map((stat) => ({ stat, value: withAdvances(base, stat, before) }));
      const moves = allIn(catalogue.moves, design.moves);
      const spells = knowsEverySpell(design.moves) ? catalogue.spells : allIn(catalogue.spells, design.spells);
      const items = [role, ...moves, ...allIn(catalogue.sexMoves, [sexMove]), ...spells];
      const doc = admit(play, newcomer, {
        type: BITCH,
        img: role.img,
        fields: {
          ...Object.fromEntries(stats.map(({ stat, value }) => [`stats.${stat}`, value])),
          answers: questions.map((question, index) => ({ question, answer: design.answers[index] ?? "" })),
        },
        items: items.filter((item) => !holds(before, item)).map((item) => copyOf(play, item)),
      });

      const { name } = doc;
      const terms = stats.map(({ stat, value }) =>
        say("PRIMROSE.Build.Stat", { stat: statName(stat), value: signed(value) }),
      );
      play.note(say("PRIMROSE.Build.Note.Class", { name, role: role.name, stats: listOf(terms) }), doc);
      play.note(say("PRIMROSE.Build.Note.Moves", { moves: namesOf(moves) }), doc);
      if (spells.length) play.note(say("PRIMROSE.Build.Note.Spells", { spells: namesOf(spells) }), doc);
      if (design.weapon && design.moves.includes(FAVOURED_WEAPON)) {
        (before ? replaceLasting : addLasting)(play, doc, "weapon", { text: design.weapon });
        play.note(say("PRIMROSE.Build.Note.Weapon", { weapon: design.weapon }), doc);
      }
      return announce(play, say("PRIMROSE.Build.Title"), role.img ?? doc.img, name);
    },

    describe: describeAnnouncement,
  },
);
