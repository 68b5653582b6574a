import type { Play } from "../common/play.ts";
import { say, type Text } from "../common/text.ts";
import { refTo, type Doc, type Ref, type World } from "../common/world.ts";
import { bondsOf, shiftBonds, spendBonds } from "./bonds.ts";
import { characterOf, isBroken, type Stat } from "./character.ts";
import { lastingOf } from "./lasting.ts";
import { findMove, hasMove, moveName, rulesOf, type Move } from "./move.ts";
import type { RollState } from "./roll-state.ts";
import { LASH_OUT } from "./roll-terms.ts";

/** What class moves do to a roll before the dice. */

export interface Situation {
  world: World;
  doc: Doc;
  move?: Move;
  target?: string;
  /** Her last roll, which may have set this one up. */
  previous?: RollState;
  /** This is the one action that Desperate Hope gives her. */
  isDesperate?: boolean;
}

export interface Edge {
  id: string;
  /** How it names itself on the card. */
  source: Text;
  value: number;
  stat?: Stat;
  /** Present when it is up to her. Unless it `isUsual`, it is offered before the dice. */
  choice?: { label: Text; isUsual: boolean };
  /** Whom it makes the roll's target. */
  subject?: Ref;
  /** More options for the move's lists. */
  lists?: Move["lists"];
  /** Its cost or reward. `party` is the roller and her companions. */
  settle?(play: Play, party: Ref[]): void;
}

export const SCREAM = "scream";
const CLOISTERED = "cloistered-and-sanctified";

function feralStat({ doc, target, previous, isDesperate }: Situation): Stat | undefined {
  const stats = characterOf(doc)?.stats;
  if (isDesperate && stats) {
    const better = stats.queer > stats.subtle ? "queer" : "subtle";
    return stats[better] >= stats.hard ? better : undefined;
  }
  if (!previous || previous.tier === "miss") return undefined;
  if (previous.move?.slug === "escape-notice") return "subtle";
  return previous.move?.slug === "flirt" && !!target && previous.target?.uuid === target ? "queer" : undefined;
}

type Finder = (situation: Situation, move: string) => Omit<Edge, "id" | "source">[];

/** By the slug of the move that is rolled, and then of the move of hers that bears on it. */
const OWN_EDGES: Record<string, Record<string, Finder> | undefined> = {
  [LASH_OUT]: {
    "favoured-weapon"({ doc }, move) {
      const weapon = lastingOf(doc, "weapon")[0]?.text ?? move;
      return [{ value: 2, choice: { label: say("PRIMROSE.Edge.Weapon", { weapon }), isUsual: true } }];
    },
    [SCREAM]({ doc }, move) {
      const scream = findMove(doc, SCREAM);
      const choice = { label: say("PRIMROSE.Edge.Scream", { move }), isUsual: false };
      return [{ value: 1, choice, lists: scream && rulesOf(scream).lists }];
    },
    [CLOISTERED]: () => [{ value: -2 }],
    "feral-attacks"(situation) {
      const stat = feralStat(situation);
      return stat ? [{ value: 0, stat }] : [];
    },
  },
  "commune-with-strange-powers": {
    "beatific-visionary": ({ doc, world, target }, move) =>
      bondsOf(doc)
        .filter(({ uuid }) => uuid === (target ?? uuid) && world.read(uuid) && !isBroken(world.read(uuid)))
        .map((bond) => ({
          value: 0,
          stat: "soft",
          subject: refTo(bond),
          choice: { label: say("PRIMROSE.Edge.Vision", { move, other: bond.name }), isUsual: false },
          settle(play) {
            spendBonds(play, doc, bond, 1, move);
          },
        })),
  },
};

function ownEdges(situation: Situation): Edge[] {
  const { doc, move } = situation;
  return Object.entries((move && OWN_EDGES[move.slug]) ?? {})
    .filter(([slug]) => hasMove(doc, slug))
    .flatMap(([slug, find]) => {
      const source = moveName(doc, slug);
      return find(situation, source).map((edge) => ({
        ...edge,
        source,
        id: edge.subject ? `${slug} ${edge.subject.uuid}` : slug,
      }));
    });
}

function protections({ world, doc }: Situation): Edge[] {
  return world
    .actors()
    .filter((nun) => nun.uuid !== doc.uuid && lastingOf(nun, "withdrawn").length)
    .filter((nun) => hasMove(nun, CLOISTERED) && !isBroken(nun))
    .map((nun) => ({
      id: `protect ${nun.uuid}`,
      source: say("PRIMROSE.Edge.Protecting", { name: nun.name, move: moveName(nun, CLOISTERED) }),
      value: 1,
      choice: { label: say("PRIMROSE.Edge.Protect", { name: nun.name }), isUsual: false },
      settle(play, party) {
        for (const protector of party) shiftBonds(play, nun, protector, 1);
      },
    }));
}

export function edgesFor(situation: Situation): Edge[] {
  return [...ownEdges(situation), ...protections(situation)];
}

/** Those that apply, given what she has said about them by id. */
export function edgesTaken(edges: Edge[], said: Partial<Record<string, boolean>>): Edge[] {
  // A Scream is not a blow with her weapon, unless she says that it is both.
  const isUsual = (edge: Edge): boolean => !!edge.choice?.isUsual && !said[SCREAM];
  const taken = edges.filter((edge) => !edge.choice || (said[edge.id] ?? isUsual(edge)));
  const aimed = taken.find(({ subject }) => subject);
  return taken.filter((edge) => !edge.subject || edge === aimed);
}

/** The move as she rolls it: with what her edges add, and without the options that need a move which she lacks. */
export function tailored(doc: Doc, move: Move, edges: Edge[]): Move {
  const added = edges.flatMap(({ lists }) => lists ?? []);
  const lists = move.lists.map(({ id, options }) => ({
    id,
    options: [...options, ...added.flatMap((list) => (list.id === id ? list.options : []))].filter(
      ({ requires }) => !requires || hasMove(doc, requires),
    ),
  }));
  return { ...move, lists };
}
