import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { GMS_ONLY } from "../../common/audience.ts";
import { formulaText, parseFormula, rollFormula, type Formula, type Rolled } from "../../common/formula.ts";
import type { Tone } from "../../common/parts.ts";
import type { Play } from "../../common/play.ts";
import { rollOnTable, rowInWords, tableProblem } from "../../common/roll-tables.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import type { RollTable, Row } from "../../common/world.ts";
import { monsterOf } from "../monster.ts";
import { rollReaction } from "../monsters/reaction.ts";
import { requireParty, type Party } from "../party.ts";
import { GOING, type Place } from "./journey.ts";
import { radiusOf } from "./light.ts";
import { travellers } from "./march.ts";

/** Everything here is the GM's alone. A player's card reads the same whatever is met, and whatever is wrong with the table. */

const DUNGEON_CHANCE = 1;
const SURPRISED_ON = 2;
const DICE = /\b\d{0,3}d\d{1,4}(?:\s*[+-]\s*\d{1,4})?(?:\s*[x×]\s*\d{1,5})?\b/i;

export function usualChance({ journey: { place, terrain } }: Party): number {
  return place === "dungeon" ? DUNGEON_CHANCE : GOING[terrain].chance;
}

function tell(play: Play, text: Text): void {
  show(play, { type: "text", text, audience: GMS_ONLY });
}

function conclude(play: Play, tone: Tone, label: Text, text: Text = ""): void {
  show(play, { type: "outcome", tone, label, text, audience: GMS_ONLY });
}

function showDice(play: Play, label: Text, { faces, sides, total }: Rolled): void {
  show(play, { type: "dice", label, faces, sides, total, modifiers: [], audience: GMS_ONLY });
}

function roll(play: Play, formula: Formula | string): Promise<Rolled> {
  return rollFormula(play.dice, formula, true);
}

/** Dice in the row's name come first. A monster's "2d4 (6d10)" is its number in a dungeon, then in the wilds. */
async function appearing(play: Play, { name, text, link }: Row, place: Place): Promise<Formula | undefined> {
  const written = DICE.exec(name)?.[0] ?? (!name || text.search(DICE) === 0 ? DICE.exec(text)?.[0] : undefined);
  if (written) return parseFormula(written);
  const listed = monsterOf(link ? await play.campaign.actor(link) : undefined)?.appearing.split(/[()]/) ?? [];
  const numbers = listed.flatMap((piece) => parseFormula(piece) ?? []).filter(({ count, bonus }) => count || bonus);
  return place === "wilds" ? numbers.at(-1) : numbers[0];
}

async function whatComes(play: Play, row: Row, place: Place): Promise<void> {
  const formula = await appearing(play, row, place);
  const rolled = formula && (await roll(play, formula));
  const number = rolled && {
    count: Math.max(1, rolled.total),
    dice: formulaText(formula),
    faces: rolled.faces.join(", "),
  };
  const text = number && say(number.faces ? "PRIMROSE.Encounter.Rolled" : "PRIMROSE.Encounter.Number", number);
  const isLong = !!row.name && !!row.text;
  conclude(play, "bad", isLong ? row.name : rowInWords(row), text);
  if (isLong) tell(play, row.text);
}

/** A party that hurries is always surprised, and one that carries a light underground surprises nothing. */
async function surprise(play: Play, party: Party, isHurrying: boolean): Promise<boolean> {
  const isLit = travellers(play.draft, party).some((doc) => radiusOf(doc, play.draft.time) > 0);
  const side = async (who: "Party" | "Foe"): Promise<boolean> => {
    const { total: face } = await roll(play, "1d6");
    const isSurprised = face <= SURPRISED_ON;
    tell(play, say(`PRIMROSE.Encounter.${who}.${isSurprised ? "Surprised" : "Ready"}`, { face }));
    return isSurprised;
  };
  if (isHurrying) tell(play, say("PRIMROSE.Encounter.Party.Hurrying"));
  const ours = isHurrying || (await side("Party"));
  if (!isLit || party.journey.place === "wilds") return (await side("Foe")) || ours;
  tell(play, say("PRIMROSE.Encounter.Foe.SawLight"));
  return ours;
}

async function meet(play: Play, party: Party, table: RollTable, isHurrying: boolean): Promise<void> {
  const { place } = party.journey;
  const { dice, total, rows } = await rollOnTable(play, table, true);
  const thrown = dice.filter(({ faces }) => faces.length);
  const sides = Math.max(0, ...thrown.map((rolled) => rolled.sides));
  showDice(play, table.name, { faces: thrown.flatMap(({ faces }) => faces), sides, bonus: 0, total });
  if (!rows.length) {
    conclude(
      play,
      "mixed",
      say("PRIMROSE.Encounter.NoRow"),
      say("PRIMROSE.Encounter.Gap", { name: table.name, total }),
    );
    return;
  }
  for (const row of rows) await whatComes(play, row, place);
  const isClose = await surprise(play, party, isHurrying);
  const formula = place === "dungeon" ? "2d6 × 10" : isClose ? "1d4 × 10" : "4d6 × 10";
  tell(
    play,
    say(`PRIMROSE.Encounter.Distance.${place}`, { distance: (await roll(play, formula)).total, dice: formula }),
  );
  await rollReaction(play, [], GMS_ONLY);
}

async function tableFor(play: Play, { journey, referee }: Party): Promise<RollTable | Refusal> {
  const table = await play.campaign.table(referee[journey.place]);
  if (!table) return new Refusal("PRIMROSE.Encounter.NoTable");
  const problem = tableProblem(table);
  return problem ? new Refusal(problem.key, problem.values) : table;
}

/** With no table for this place, nothing is checked. */
export async function checkForEncounter(play: Play, party: Party, isHurrying: boolean): Promise<void> {
  if (!party.referee[party.journey.place]) return;
  const chance = party.referee.chance || usualChance(party);
  const check = await roll(play, "1d6");
  showDice(play, say("PRIMROSE.Encounter.Check", { chance }), check);
  if (check.total > chance) {
    conclude(play, "good", say("PRIMROSE.Encounter.None"));
    return;
  }
  const table = await tableFor(play, party);
  if (table instanceof Refusal) conclude(play, "bad", say("PRIMROSE.Encounter.Something"), table.reason);
  else await meet(play, party, table, isHurrying);
}

/** The GM brings one about, with no check and no time passing. */
export const encounter = defineProcedure(v.object({}), {
  id: "old-school.encounter",
  gmOnly: true,

  async start(play) {
    const { doc, party } = requireParty(play, play.home.uuid);
    const table = await tableFor(play, party);
    if (table instanceof Refusal) throw table;
    const title = announce(play, say("PRIMROSE.Encounter.Title"), "systems/primrose/icons/evil-eyes.svg", doc.name);
    await meet(play, party, table, false);
    return title;
  },

  describe: describeAnnouncement,
});
