import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { line, nonEmptyLine, wholeNumber } from "../../common/input.ts";
import type { JsonObject } from "../../common/json.ts";
import { copyOf } from "../../common/newcomer.ts";
import { sum } from "../../common/numbers.ts";
import type { Play } from "../../common/play.ts";
import { isAway } from "../../common/presence.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { listOf, Refusal, say, type Text } from "../../common/text.ts";
import { actorUuid, type Doc, type ItemData, type World } from "../../common/world.ts";
import { ABILITIES, type Scores } from "../abilities.ts";
import { CLASS, classRules, MAX_LEVEL, rowAt } from "../class.ts";
import { rollHitPoints } from "../classes/hit-points.ts";
import { DELVER, delverOf, requireDelver } from "../delver.ts";
import { isDead } from "../fighter.ts";
import { houseRules } from "../house-rules.ts";
import { rollScore, takeAbilityDice } from "../outfit/ability-dice.ts";
import { partyOf } from "../party.ts";
import { join } from "../travel/membership.ts";
import { asRetainer, retinueOf } from "./retainer.ts";
import { termsInWords, termsSchema } from "./service.ts";

const ICON = "systems/primrose/icons/shaking-hands.svg";
const TORCHBEARER = "systems/primrose/icons/torch.svg";
const NORMAL_HUMAN_DIE = 4;

type Recruit = { calling: Text; img: string | undefined; system: JsonObject; items: ItemData[] };

/** Why she can take on nobody now, if there is a reason. */
export function hiringRefusal(world: World, doc: Doc): Refusal | undefined {
  const { name } = doc;
  const { count, limit } = retinueOf(world, doc);
  if (isDead(doc)) return new Refusal("PRIMROSE.Delver.Refused.Dead", { name });
  if (delverOf(doc)?.archived) return new Refusal("PRIMROSE.Leaving.Refused.Left", { name });
  if (asRetainer(world, doc)) return new Refusal("PRIMROSE.Retainer.Refused.Serves", { name });
  return count < limit ? undefined : new Refusal("PRIMROSE.Retainer.Refused.Full", { name, limit });
}

async function normalHuman(play: Play): Promise<Recruit> {
  const faces = await play.dice.roll({ count: 1, sides: NORMAL_HUMAN_DIE });
  const [total, label] = [sum(faces), say("PRIMROSE.Field.hp")];
  show(play, { type: "dice", label, faces, sides: NORMAL_HUMAN_DIE, total, modifiers: [] });
  const system = { level: 0, hp: { value: total, max: total } };
  return { calling: say("PRIMROSE.Retainer.NormalHuman"), img: TORCHBEARER, system, items: [] };
}

/** She would not be of that class without its minimum scores, so a roll under one is raised to it. */
async function rollScores(play: Play, least: Scores): Promise<Scores> {
  const dice = takeAbilityDice(play);
  const scores = { ...least };
  for (const ability of ABILITIES) {
    scores[ability] = Math.max(least[ability], (await rollScore(play, dice, ability)).total);
  }
  const shown = ABILITIES.map((ability) =>
    say("PRIMROSE.Retainer.Score", { ability: say(`PRIMROSE.Ability.Short.${ability}`), score: scores[ability] }),
  );
  show(play, { type: "text", text: listOf(shown) });
  return scores;
}

async function adventurer(play: Play, slug: string, level: number): Promise<Recruit> {
  const item = (await play.campaign.catalogue([CLASS])).find(({ system }) => system.slug === slug);
  if (!item) throw new Refusal("PRIMROSE.Retainer.Refused.NoClass", { slug });
  const role = classRules(item);
  const row = rowAt(role, level);
  if (row?.level !== level) throw new Refusal("PRIMROSE.Retainer.Refused.NoLevel", { name: item.name, level });
  const abilities = await rollScores(play, role.requirements);
  const { gained, part } = await rollHitPoints(play, role, abilities.con, 0, level);
  show(play, part);
  const system = { level, xp: row.xp, abilities, hp: { value: gained, max: gained } };
  const calling = say("PRIMROSE.Delver.Calling", { name: item.name, level });
  return { calling, img: item.img, system, items: [copyOf(play, item)] };
}

const hireInput = v.object({
  name: nonEmptyLine,
  /** The slug of a class. Blank for a normal human. */
  role: v.optional(line, ""),
  level: v.optional(wholeNumber(1, MAX_LEVEL), 1),
  ...termsSchema,
});

/** She is made with no owner: whoever plays her employer plays her, for as long as she serves. */
export const hire = defineProcedure(hireInput, {
  id: "old-school.hire",
  async start(play, { name, role, level, wage, share }) {
    const { doc: employer, delver } = requireDelver(play, play.home.uuid);
    const refusal = hiringRefusal(play.draft, employer);
    if (refusal) throw refusal;
    if (role && level > delver.level) {
      throw new Refusal("PRIMROSE.Retainer.Refused.Outranks", { name: employer.name, level: delver.level });
    }
    const title = announce(play, name, ICON, say("PRIMROSE.Retainer.HiredBy", { employer: employer.name }));
    const { calling, ...recruit } = await (role ? adventurer(play, role, level) : normalHuman(play));
    const service = { wage, share, loyalty: 0, paidUntil: Math.floor(play.draft.time) };
    const system = { ...recruit.system, employer: employer.uuid, service, away: isAway(employer) };
    const actor = { ...recruit, id: play.newId(), name, type: DELVER, system };
    play.draft.apply({ op: "createActor", uuid: actorUuid(actor.id), actor });
    const terms = termsInWords(service, houseRules(play.campaign));
    play.note(say("PRIMROSE.Retainer.Note.Hired", { employer: employer.name, name, calling, terms }));
    const party = partyOf(play.draft, employer.uuid);
    if (party) join(play, party, play.require(actorUuid(actor.id)));
    return title;
  },
  describe: describeAnnouncement,
});
