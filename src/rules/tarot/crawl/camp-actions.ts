import type { Choice } from "../../common/choice.ts";
import type { Story } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { refTo, type Doc, type Ref, type World } from "../../common/world.ts";
import { isDown } from "../adventurer.ts";
import { ACTED, type CampAction, type Campfire } from "./camp-action.ts";
import { fellowship, fletch, mend, PASTIMES, patrol } from "./chores.ts";
import { hunt, outingSequels, scout } from "./outings.ts";
import { choiceFor, isMarked, mark, membersOf } from "./stages.ts";
import { barToQuiet } from "./state.ts";
import { teach, train } from "./training.ts";

const CAMP_ACTIONS: CampAction[] = [fellowship, fletch, mend, train, hunt, scout, patrol, ...PASTIMES];

function campfireOf(story: Story, world: World, doc: Doc): Campfire {
  return { doc, story, mates: membersOf(story, world).filter(({ uuid }) => uuid !== doc.uuid) };
}

const takeWay = defineSequel<{ who: Ref; action: string }>(
  "tarot.takeCampWay",
  async (play, { who, action }, { option, values }) => {
    const camp = campfireOf(play.story, play.draft, play.require(who.uuid));
    const way = CAMP_ACTIONS.find(({ id }) => id === action)
      ?.ways(camp)
      .find(({ id }) => id === option);
    if (!way) throw new Refusal("PRIMROSE.Camp.Refused.Stale");
    await way.take(play, values);
  },
);

const takeAction = defineSequel<Ref>("tarot.takeCampAction", async (play, who, { option }) => {
  const camp = campfireOf(play.story, play.draft, play.require(who.uuid));
  const action = CAMP_ACTIONS.find(({ id }) => id === option);
  const [ways, fields] = [action?.ways(camp) ?? [], action?.fields?.(camp) ?? []];
  mark(play, ACTED, who);
  const bar = action?.quiet && barToQuiet(play.draft);
  if (bar) {
    play.note(
      say("PRIMROSE.Camp.Note.Drowned", { name: who.name, action: say(`PRIMROSE.Camp.Action.${option}`), bar }),
      who,
    );
    return;
  }
  if (ways.length < 2 && !fields.length) return ways[0]?.take(play, {});
  play.ask({
    prompt: say(`PRIMROSE.Camp.Which.${option}`),
    choosers: [who],
    wants: "one",
    options: ways.map(({ id, label }) => ({ id, label })),
    fields,
    next: takeWay.with({ who, action: option }),
  });
});

export function campActionChoices(story: Story, world: World): Choice[] {
  const idle = membersOf(story, world).filter((doc) => !isDown(doc) && !isMarked(story, ACTED, doc));
  return idle.map((doc) => {
    const camp = campfireOf(story, world, doc);
    const options = CAMP_ACTIONS.filter((action) => action.ways(camp).length).map(({ id }) => ({
      id,
      label: say(`PRIMROSE.Camp.Action.${id}`),
    }));
    return choiceFor(doc, "action", {
      prompt: say("PRIMROSE.Camp.ActionPrompt"),
      options,
      next: takeAction.with(refTo(doc)),
    });
  });
}

export const campActionSequels = [takeAction, takeWay, teach, ...outingSequels];
