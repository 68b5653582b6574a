import { refuseInComa } from "../common/hazards.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { namesOf, Refusal, say, signed } from "../common/text.ts";
import { refTo, type Doc, type ItemData } from "../common/world.ts";
import { burnChoices } from "./burn.ts";
import { refuseIfBroken, requireCharacter, statName, type Forward } from "./character.ts";
import { consequenceChoices } from "./consequences.ts";
import { tailored } from "./edges.ts";
import { askVerdict } from "./helpless.ts";
import { findMove, rulesOf, traitsOf } from "./move.ts";
import { adjustmentChoices } from "./roll-adjustments.ts";
import { describeAnswers, describeRoll } from "./roll-card.ts";
import { chooseTargets, gatherCompanions, spendBeforeDice } from "./roll-cast.ts";
import { forwardModifier, forwardUsed, prospectOf, rollInput } from "./roll-setup.ts";
import { record, rollState } from "./roll-state.ts";
import { ROLL, type RollTerms } from "./roll-terms.ts";

function moveItem(roller: Doc, key: string | undefined): ItemData | undefined {
  if (key === undefined) return undefined;
  const item = findMove(roller, key);
  if (!item) throw new Refusal("PRIMROSE.Refused.NoSuchMove", { name: roller.name, move: key });
  if (!traitsOf(item).rolled) throw new Refusal("PRIMROSE.Refused.NotRolled", { move: item.name });
  return item;
}

function useUp(play: Play, doc: Doc, forward: Forward[]): void {
  for (const entry of forward) {
    const { value, source } = forwardModifier(entry);
    play.draft.apply({ op: "removeEntry", uuid: doc.uuid, path: "forward", entry });
    play.note(say("PRIMROSE.Note.ForwardUsed", { name: doc.name, value: signed(value), source }), doc);
  }
}

function holdTo(play: Play, { stake, threat }: RollTerms): void {
  if (threat) askVerdict(play, play.home, threat);
  if (!stake) return;
  record(play, { type: "stake", amount: stake.amount, then: stake.then });
  record(play, { type: "cause", cause: stake.cause });
}

/** A move, or a stat by itself. Its consequences wait on the card, since Bonds may still be spent after the dice. */
export const roll = defineProcedure(rollInput, {
  id: ROLL,

  async start(play, setup, invited) {
    const terms = (invited ?? {}) as RollTerms;
    const { doc, character } = requireCharacter(play, play.home.uuid);
    refuseIfBroken(doc);
    if (!invited) refuseInComa(play, doc);
    const item = moveItem(doc, invited && !terms.threat ? terms.move : setup.move);
    const move = item && rulesOf(item);
    const last = play.recall(ROLL);
    const { stat, taken, modifiers, bonus } = prospectOf(
      {
        world: play.draft,
        doc,
        move,
        target: setup.target,
        previous: last && rollState(last),
        isDesperate: !!terms.threat,
      },
      { ...setup, stat: terms.stat ?? setup.stat },
    );
    const title = item?.name ?? statName(stat);

    const target = setup.target ?? taken.find(({ subject }) => subject)?.subject?.uuid;
    const targets = chooseTargets(play, { ...setup, target }, move, title);
    const party = [doc, ...gatherCompanions(play, setup, targets)];
    for (const edge of taken) edge.settle?.(play, party);
    spendBeforeDice(play, setup, move, targets[0]);
    useUp(play, doc, forwardUsed(character, setup.keep));
    holdTo(play, terms);

    const faces = await play.dice.roll({ count: 2, sides: 6, bonus });
    for (const modifier of modifiers) record(play, { type: "modifier", modifier });
    record(play, {
      type: "rolled",
      roller: refTo(doc),
      title,
      img: item?.img,
      stat,
      faces,
      move: move && tailored(doc, move, taken),
    });
    const names = namesOf(targets);
    return targets.length ? say("PRIMROSE.Roll.TitleAt", { move: title, target: names }) : title;
  },

  choices(story, world) {
    const state = rollState(story);
    const adjustments = state.isLocked ? [] : [...burnChoices(state, world), ...adjustmentChoices(state, world)];
    return [...consequenceChoices(state, story, world), ...adjustments];
  },

  describe: (story) => [...describeRoll(rollState(story)), ...describeAnswers(story)],
});
