import * as v from "valibot";
import { announce, describeAnnouncement, offerOnce, openOffers, show } from "../../common/announcement.ts";
import { line, uuids, wholeNumber } from "../../common/input.ts";
import { sum } from "../../common/numbers.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure, defineSequel } from "../../common/rulebook.ts";
import { listOf, Refusal, say, type Text } from "../../common/text.ts";
import { tableIn, type Doc } from "../../common/world.ts";
import { isSlow, rollsIn, sideRollsOn, SIDES, type Round, type Side, type SideRoll } from "./sides.ts";

/** The Table keeps this many rolls, so that a GM can step back through the rounds. */
export const KEPT_ROLLS = 60;

const roundInput = { combat: line, round: wholeNumber(1, Number.MAX_SAFE_INTEGER) };

type Rolling = Round & { sides: Side[]; hidden: boolean };

function sideName(side: Side): Text {
  return say(`PRIMROSE.Initiative.Side.${side}`);
}

function requireTable(play: Play): Doc {
  const table = tableIn(play.draft);
  if (!table) throw new Refusal("PRIMROSE.Initiative.NoTable");
  return table;
}

function forget(play: Play, rolls: SideRoll[]): void {
  const { uuid } = requireTable(play);
  for (const entry of rolls) play.draft.apply({ op: "removeEntry", uuid, path: "initiative", entry });
}

async function rollFor(play: Play, { combat, round, sides, hidden }: Rolling): Promise<void> {
  const table = requireTable(play);
  forget(
    play,
    rollsIn(table, { combat, round }).filter(({ side }) => sides.includes(side)),
  );
  for (const side of sides) {
    const face = sum(await play.dice.roll({ count: 1, sides: 6 }));
    const entry: SideRoll = { id: play.newId(), combat, round, side, face, hidden };
    play.draft.apply({ op: "addEntry", uuid: table.uuid, path: "initiative", entry });
    show(play, { type: "dice", label: sideName(side), faces: [face], total: face, modifiers: [] });
  }
  forget(play, sideRollsOn(requireTable(play)).slice(0, -KEPT_ROLLS));
}

/** Says who leads, once there are two sides to compare. A public card never names a hidden one. */
function judge(play: Play, rolling: Rolling): void {
  const rolls = rollsIn(requireTable(play), rolling).filter(({ hidden }) => rolling.hidden || !hidden);
  const [first, second] = rolls.toSorted((a, b) => b.face - a.face);
  if (!first || !second) return;
  const tied = SIDES.filter((side) =>
    rolls.some((a) => a.side === side && rolls.some((b) => b !== a && b.face === a.face)),
  );
  const label = say(first.face === second.face ? "PRIMROSE.Initiative.Tie" : `PRIMROSE.Initiative.First.${first.side}`);
  const tone = first.face === second.face ? "mixed" : first.side === "party" ? "good" : "bad";
  const text = tied.length
    ? say("PRIMROSE.Initiative.Together", { sides: listOf(tied.map(sideName)), face: second.face })
    : "";
  show(play, { type: "outcome", tone, label, text });
  if (!tied.length) return;
  const options = [{ id: "again", label: say("PRIMROSE.Initiative.BreakTie") }];
  offerOnce(play, {
    prompt: "",
    choosers: ["gm"],
    wants: "one",
    options,
    next: breakTie.with({ ...rolling, sides: tied }),
  });
}

export const breakTie = defineSequel<Rolling>("old-school.breakTie", async (play, rolling): Promise<void> => {
  await rollFor(play, rolling);
  judge(play, rolling);
});

function nameTheSlow(play: Play, who: string[]): void {
  const slow = who.flatMap((uuid) => play.draft.read(uuid) ?? []).filter(isSlow);
  const names = listOf([...new Set(slow.map(({ name }) => name))]);
  if (slow.length) show(play, { type: "text", text: say("PRIMROSE.Initiative.Slow", { names }) });
}

const initiativeInput = v.object({
  ...roundInput,
  sides: v.pipe(v.array(v.picklist(SIDES)), v.nonEmpty(), v.maxLength(SIDES.length)),
  /** In place of a roll that a side has made already. */
  again: v.optional(v.boolean(), false),
  hidden: v.optional(v.boolean(), false),
  /** Those whom the card names as slow, if they are. */
  slow: v.optional(uuids, []),
});

/** One d6 for each side. A player rolls for the party alone, and once a round. */
export const rollSides = defineProcedure(initiativeInput, {
  id: "old-school.initiative",

  async start(play, { again, slow, ...asked }) {
    const isHerSide = asked.sides.every((side) => side === "party") && !again && !asked.hidden;
    if (!play.asker.isGM && !isHerSide) throw new Refusal("PRIMROSE.Refused.GMOnly");
    const made = again ? [] : rollsIn(requireTable(play), asked);
    const sides = SIDES.filter((side) => asked.sides.includes(side) && !made.some((roll) => roll.side === side));
    if (!sides.length) throw new Refusal("PRIMROSE.Initiative.Rolled", { round: asked.round });

    const detail = say("PRIMROSE.Initiative.Round", { round: asked.round });
    const title = announce(play, say("PRIMROSE.Field.initiative"), "systems/primrose/icons/crossed-swords.svg", detail);
    await rollFor(play, { ...asked, sides });
    judge(play, { ...asked, sides });
    nameTheSlow(play, slow);
    return title;
  },

  choices: openOffers,
  describe: describeAnnouncement,
});

export const clearSides = defineProcedure(v.object(roundInput), {
  id: "old-school.clearInitiative",
  gmOnly: true,

  start(play, at) {
    forget(play, rollsIn(requireTable(play), at));
    play.note(say("PRIMROSE.Initiative.Cleared", { round: at.round }), play.home);
    return say("PRIMROSE.Field.initiative");
  },
});
