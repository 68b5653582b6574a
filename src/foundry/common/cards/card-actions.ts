import { answerOrder, skipOrder, type CardView, type PlaceView } from "../../../ledger/card-view.ts";
import { reply } from "../../../ledger/places.ts";
import { chooserId, isInvitation, type Answer, type Invitation } from "../../../rules/common/choice.ts";
import { actorAt } from "../ledger/actors.ts";
import { ledger } from "../ledger/connection.ts";
import { withdraw } from "../ledger/waiting.ts";
import { subjectOf } from "../subject.ts";
import { dataOf } from "../windows/controls.ts";
import { inWords } from "../words.ts";

/** What a card's buttons do. Each acts on the view that was on screen, so a stale click is refused and not misapplied. */

function enteredValues(control: HTMLElement): Answer["values"] {
  const block = control.closest("[data-place]");
  const values: Answer["values"] = {};
  for (const select of block?.querySelectorAll("select") ?? []) values[dataOf(select, "field")] = select.value;
  for (const input of block?.querySelectorAll("input") ?? []) {
    values[dataOf(input, "field")] = input.type === "checkbox" ? input.checked : input.value;
  }
  return values;
}

async function answer({ action }: CardView, view: PlaceView, control: HTMLElement): Promise<unknown> {
  const values = enteredValues(control);
  for (const field of view.place.choice.fields ?? []) {
    if (field.type !== "actor") continue;
    const { pickActor } = await import("../windows/pick-actor.ts");
    const introduce = field.types ? undefined : subjectOf(action.procedure)?.introduce;
    const home = view.chooser === "gm" ? action.home.uuid : view.chooser.uuid;
    const picked = await pickActor({
      title: inWords(field.label),
      accepts: ({ uuid, type }) => !field.except.includes(uuid) && (field.types?.includes(type) ?? true),
      introduce: introduce && ((name) => introduce(name, home)),
    });
    if (!picked) return undefined;
    values[field.id] = picked;
  }
  return ledger().send(answerOrder(action, view, dataOf(control, "option"), values));
}

async function takeUp(
  { action }: CardView,
  { place, chooser }: PlaceView,
  next: Invitation,
  control: HTMLElement,
): Promise<void> {
  const actor = actorAt(chooserId(chooser));
  if (!actor) return;
  const invitation = { home: action.home.uuid, action: action.id, place: place.id };
  const replyTo = { id: reply(ledger().context, action, place).id, invitation };
  const [option, withOptions] = [dataOf(control, "option"), control.dataset.do === "options"];
  await subjectOf(next.procedure)?.takeUp?.({ actor, terms: next.terms, option, replyTo, withOptions });
}

export async function act(view: CardView, control: HTMLElement): Promise<unknown> {
  const deed = control.dataset.do;
  const place = view.places.find((open) => open.place.id === dataOf(control, "place"));
  if (deed === "withdraw") withdraw(control);
  if (place && (deed === "answer" || deed === "options")) {
    const { next } = place.place.choice;
    return isInvitation(next) ? takeUp(view, place, next, control) : answer(view, place, control);
  }
  const orders = {
    skip: place && skipOrder(view.action, place.place),
    close: view.close,
    undoAll: view.undo,
    undo: view.steps.find(({ undo }) => undo?.step === dataOf(control, "step"))?.undo,
  };
  const order = Object.entries(orders).find(([name]) => name === deed)?.[1];
  return order && ledger().send(order);
}
