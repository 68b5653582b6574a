import { audienceFor } from "../rules/common/audience.ts";
import { touchedBy } from "../rules/common/changes.ts";
import { chooserId, isInvitation, type Choice, type Chooser } from "../rules/common/choice.ts";
import { checkedValues } from "../rules/common/fields.ts";
import type { Json } from "../rules/common/json.ts";
import { Play, type Story } from "../rules/common/play.ts";
import { Refusal, say, type Text } from "../rules/common/text.ts";
import { refTo, TABLE } from "../rules/common/world.ts";
import type { Context } from "./context.ts";
import type { Host, Seat } from "./host.ts";
import { stepIdOf, type OrderOf, type Request } from "./orders.ts";
import { keptDice, openPlaces, replies, reply, type Place } from "./places.ts";
import { latestStory } from "./recall.ts";
import type { Action, ActionHead, Plan, Step, Throw } from "./records.ts";
import { Replay } from "./replay.ts";
import { mayAnswer, owns, undoRefusal, unvouchedFor } from "./rights.ts";
import { closeAttempt, isClosed, isUndone, liveSteps, storyOf, withDependants } from "./story.ts";
import { takeBack } from "./undo.ts";

/** An action this long is refused further answers, so that no document grows without bound. */
export const MAX_STEPS = 200;

export interface Planned {
  plan: Plan;
  warnings: Text[];
  throws: Throw[];
}

export function nameOf(chooser: Chooser): Text {
  return chooser === "gm" ? say("PRIMROSE.TheGM") : chooser.name;
}

/** A label is seen by all who see the card, so what was chosen in private is told in a note instead. */
function labelled({ notes }: Play, { audience }: Choice, label: Text): Partial<Step> {
  return audience ? { notes: [{ text: label, audience }, ...notes] } : { label };
}

/** Checks one request against the asker's rights and the state of the world, and works out its step. Writes nothing. */
export class Planner {
  readonly #context: Context;
  readonly #asker: Seat;
  readonly #request: Request;
  readonly #roll: Host["roll"];

  constructor(context: Context, asker: Seat, request: Request, roll: Host["roll"]) {
    this.#context = context;
    this.#asker = asker;
    this.#request = request;
    this.#roll = roll;
  }

  async plan(): Promise<Planned> {
    const { order } = this.#request;
    if (order.type === "start") return this.#start(order);
    const action = this.#action(order);
    if (order.type === "undo") return this.#undo(order, action);
    if (order.type === "answer") return this.#answer(order, action);
    if (!this.#asker.isGM) throw new Refusal("PRIMROSE.Refused.GMOnly");
    return order.type === "skip" ? this.#skip(order, action) : this.#close(order, action);
  }

  async #start(order: OrderOf<"start">): Promise<Planned> {
    const { world, seats, rulebook } = this.#context;
    const home = world.read(order.home);
    const procedure = rulebook.procedures.find(({ id }) => id === order.procedure);
    if (!home) throw new Refusal("PRIMROSE.Refused.NoSuchActor");
    if (!procedure) throw new Refusal("PRIMROSE.Refused.UnknownRule", { rule: order.procedure });
    if (procedure.gmOnly && !this.#asker.isGM) throw new Refusal("PRIMROSE.Refused.GMOnly");
    const isAllowed = owns(seats, this.#asker, home.uuid) || (procedure.openTable && home.type === TABLE);
    if (!isAllowed) throw new Refusal("PRIMROSE.Refused.NotYours", { name: home.name });

    const audience = audienceFor(order.mode, this.#asker.id);
    const { play, dice } = this.#begin({ home: refTo(home), audience }, []);
    const title = await procedure.start(play, order.input, this.#termsOf(order));
    await play.runPostponed();
    const head = { id: order.action, procedure: procedure.id, home: refTo(home), title, audience };
    const planned = this.#finish(head, play, dice.used, { type: "start" });
    if (procedure.describe) {
      planned.plan.card = { rolls: dice.used.flatMap(({ proof, secret }) => (proof && !secret ? [proof] : [])) };
    }
    return planned;
  }

  #termsOf({ invitation, action: id, home, procedure }: OrderOf<"start">): Json | undefined {
    if (!invitation) return undefined;
    const inviting = this.#action(invitation);
    const place = this.#openPlace(inviting, invitation.place);
    const { next } = place.choice;
    const invited = place.choosers.some((chooser) => chooserId(chooser) === home);
    const expected = invited && reply(this.#context, inviting, place).id === id;
    if (!expected || !isInvitation(next) || next.procedure !== procedure) throw new Refusal("PRIMROSE.Refused.NotOpen");
    return next.terms;
  }

  async #answer(order: OrderOf<"answer">, action: Action): Promise<Planned> {
    const { world, seats, rulebook } = this.#context;
    if (action.steps.length >= MAX_STEPS) throw new Refusal("PRIMROSE.Refused.TooManySteps", { limit: MAX_STEPS });
    const place = this.#openPlace(action, order.place, order.attempt);
    const { choice } = place;
    const { next } = choice;
    const chooser = place.choosers.find((candidate) => chooserId(candidate) === order.chooser);
    const option = choice.options.find(({ id }) => id === order.option);
    if (!chooser || !option || isInvitation(next)) throw new Refusal("PRIMROSE.Refused.NotOpen");
    if (!mayAnswer(seats, this.#asker, choice, chooser)) {
      throw new Refusal("PRIMROSE.Refused.NotYourChoice", { name: nameOf(chooser) });
    }
    const sequel = rulebook.sequels.find(({ id }) => id === next.sequel);
    if (!sequel) throw new Refusal("PRIMROSE.Refused.UnknownRule", { rule: next.sequel });

    const values = checkedValues(world, { fields: choice.fields, requires: option.requires }, order.values);
    const answer = { chooser, option: option.id, values };
    const live = liveSteps(action);
    const { play, dice } = this.#begin(action, live, keptDice(action, place));
    const earlier = choice.wants === "all" ? live.filter((step) => step.choice === choice.id) : [];
    const isDue = choice.wants !== "all" || earlier.length === choice.choosers.length - 1;
    if (isDue) await sequel.run(play, next.data, answer, [...earlier.flatMap((step) => step.answer ?? []), answer]);
    await play.runPostponed();

    return this.#finish(action, play, dice.used, {
      type: "answer",
      ...labelled(play, choice, say("PRIMROSE.Step.Chose", { name: nameOf(chooser), option: option.label })),
      choice: choice.id,
      place: place.id,
      answer,
      needs: [...(choice.needs ?? []), ...(isDue ? earlier.map(({ id }) => id) : [])],
    });
  }

  #skip(order: OrderOf<"skip">, action: Action): Planned {
    const { id, choice } = this.#openPlace(action, order.place, order.attempt);
    if (choice.standing) throw new Refusal("PRIMROSE.Refused.NotOpen");
    const { play } = this.#begin(action, []);
    return this.#finish(action, play, [], {
      type: "skip",
      ...labelled(play, choice, say("PRIMROSE.Step.Skipped", { prompt: choice.prompt })),
      choice: choice.id,
      place: id,
      needs: choice.needs ?? [],
    });
  }

  #close(order: OrderOf<"close">, action: Action): Planned {
    if (isUndone(action) || isClosed(action) || order.attempt !== closeAttempt(action)) {
      throw new Refusal("PRIMROSE.Refused.NotOpen");
    }
    const details = { label: say("PRIMROSE.Step.Closed"), needs: liveSteps(action).map(({ id }) => id) };
    return this.#finish(action, this.#begin(action, []).play, [], { type: "close", ...details });
  }

  #undo(order: OrderOf<"undo">, action: Action): Planned {
    const step = liveSteps(action).find(({ id }) => id === order.step);
    if (!step) throw new Refusal("PRIMROSE.Refused.AlreadyUndone");
    const steps = withDependants(action, step);
    const refusal = undoRefusal(this.#context, this.#asker, steps);
    if (refusal) throw refusal;
    const [doubter] = steps.flatMap((each) => unvouchedFor(this.#context, this.#asker, each) ?? []);
    if (doubter) throw new Refusal("PRIMROSE.Refused.UndoUnvouched", { name: doubter.name });
    const asked = steps.flatMap(({ asks }) => asks);
    const [taken] = replies(this.#context, action, asked);
    if (taken) throw new Refusal("PRIMROSE.Refused.UndoInvited", { name: taken.home.name, title: taken.title });

    const { play } = this.#begin(action, []);
    takeBack(play, steps);
    return this.#finish(action, play, [], { type: "undo", undoes: steps.map(({ id }) => id) });
  }

  #action({ home, action: id }: { home: string; action: string }): Action {
    const action = this.#context.archive.action(home, id);
    if (!action) throw new Refusal("PRIMROSE.Refused.NoSuchAction");
    return action;
  }

  #openPlace(action: Action, id: string, attempt?: number): Place {
    const place = openPlaces(this.#context, action).find((open) => open.id === id);
    if (!place || place.attempt !== (attempt ?? place.attempt)) throw new Refusal("PRIMROSE.Refused.NotOpen");
    return place;
  }

  #begin(
    { home, audience }: Pick<ActionHead, "home" | "audience">,
    live: Step[],
    kept: Throw[][] = [],
  ): { play: Play; dice: Replay } {
    const { world, rulebook, campaign } = this.#context;
    const { order, throws } = this.#request;
    const dice = new Replay([...kept, throws], this.#roll);
    const asker = { id: this.#asker.id, isGM: this.#asker.isGM };
    const recall = (procedure: string): Story | undefined => latestStory(this.#context, home.uuid, procedure);
    const setup = {
      step: stepIdOf(order),
      asker,
      owns: (uuid: string) => owns(this.#context.seats, asker, uuid),
      home,
      audience,
      story: storyOf(live),
      world,
      campaign,
      recall,
      dice,
      rulebook,
    };
    return { dice, play: new Play(setup) };
  }

  #finish(action: ActionHead, play: Play, throws: Throw[], details: Partial<Step> & Pick<Step, "type">): Planned {
    const { id, procedure, home, title, audience } = action;
    const { facts, asks, notes, warnings, draft } = play;
    const touched = [...new Set(draft.changes.flatMap(touchedBy))];
    const step: Step = {
      id: stepIdOf(this.#request.order),
      by: { id: this.#asker.id, name: this.#asker.name },
      needs: [],
      undoes: [],
      throws: throws.map(({ sides, faces, secret }) => ({ sides, faces, secret })),
      facts,
      asks,
      notes,
      changes: draft.changes,
      touches: touched.flatMap((uuid) => draft.read(uuid) ?? this.#context.world.read(uuid) ?? []).map(refTo),
      ...details,
    };
    return { plan: { action: { id, procedure, home, title, audience }, step }, warnings, throws };
  }
}
