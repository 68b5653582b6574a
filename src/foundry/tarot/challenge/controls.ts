import type { Outcome } from "../../../ledger/sender.ts";
import type { Startable } from "../../../rules/common/rulebook.ts";
import { tableIn } from "../../../rules/common/world.ts";
import { procedureFor, type ActInput } from "../../../rules/tarot/challenge/act.ts";
import { actionById } from "../../../rules/tarot/challenge/actions.ts";
import { discard, mulligan, playFreely, stunFighter, takeCards } from "../../../rules/tarot/challenge/free-cards.ts";
import { layInitiative } from "../../../rules/tarot/challenge/initiative.ts";
import { markEngaged, track, TRACKED } from "../../../rules/tarot/challenge/positions.ts";
import { endChallenge } from "../../../rules/tarot/challenge/roster.ts";
import { callNext, nextRound } from "../../../rules/tarot/challenge/rounds.ts";
import { disperseCloud, stepInside } from "../../../rules/tarot/weapons/clouds.ts";
import { setOff } from "../../../rules/tarot/weapons/fuses.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { store } from "../../common/ledger/store.ts";
import { dataOf, isPressed } from "../../common/windows/controls.ts";
import { latestStep } from "./field-context.ts";
import { askRoster } from "./roster-prompt.ts";
import type { Selection } from "./selection.ts";

/** What each button of the window sends. Every step is public, whatever the roll mode: the cards keep their own secrets. */
export type Control = (selection: Selection, control: HTMLElement) => Promise<unknown>;

function onTable<Input>(procedure: Startable<Input>, input: Input): Promise<Outcome> {
  return ledger().start(procedure, tableIn(store)?.uuid ?? "", input);
}

function asFighter<Input>({ fighter }: Selection, procedure: Startable<Input>, input: Input): Promise<Outcome> {
  return ledger().start(procedure, fighter?.id ?? "", input);
}

/** If the step is refused, her card stays raised. */
async function withCard<Input>(
  selection: Selection,
  procedure: Startable<Input>,
  input: (card: string) => Input,
): Promise<void> {
  const { bid } = selection;
  if (!bid) return;
  const { status } = await asFighter(selection, procedure, input(bid.card));
  if (status === "done" || status === "waiting") selection.lower();
}

function fieldNear(control: HTMLElement, name: string): HTMLInputElement | undefined {
  return control.closest(".primrose-tray")?.querySelector<HTMLInputElement>(`[name="${name}"]`) ?? undefined;
}

function extrasNear(control: HTMLElement): Omit<ActInput, "card" | "action"> {
  const read = (name: string): string => fieldNear(control, name)?.value ?? "";
  const [card, use] = read("doom").split(" ");
  return {
    favor: ([-1, 1] as const).find((each) => String(each) === read("favor")),
    resolve: fieldNear(control, "resolve")?.checked,
    doom: card ? { card, use: use === "power" ? use : "favor" } : undefined,
    mob: Number(read("mob")) || 1,
    named: read("fate"),
  };
}

export const CONTROLS: Record<string, Control> = {
  setOff: (_, control) => onTable(setOff, { id: dataOf(control, "id") }),
  disperse: (_, control) => onTable(disperseCloud, { id: dataOf(control, "id") }),
  stepInside: (selection, control) =>
    asFighter(selection, stepInside, { id: dataOf(control, "id"), isInside: "enters" in control.dataset }),
  async act(selection, control) {
    const action = actionById(dataOf(control, "id"));
    const aim = {
      way: dataOf(control, "way"),
      targets: selection.targets.map(({ id }) => id),
      withFool: selection.bid?.withFool,
    };
    if (action)
      await withCard(selection, procedureFor(action), (card) => ({
        card,
        action: action.id,
        ...aim,
        ...extrasNear(control),
      }));
  },
  lay: (selection, control) =>
    withCard(selection, layInitiative, (card) => ({ card, sharedWith: dataOf(control, "shared").split(" ") })),
  share: (selection) => asFighter(selection, layInitiative, { card: selection.targets[0]?.initiative ?? "" }),
  playFreely: (selection) => withCard(selection, playFreely, (card) => ({ card })),
  discard: (selection) => withCard(selection, discard, (card) => ({ card })),
  async takeCards(selection, control) {
    const field = fieldNear(control, "named");
    const { status } = await asFighter(selection, takeCards, { named: field?.value });
    if (field && status === "done") field.value = "";
  },
  engage: (selection, control) =>
    asFighter(selection, markEngaged, { target: dataOf(control, "target"), isOn: !isPressed(control) }),
  stun: (_, control) => ledger().start(stunFighter, dataOf(control, "target"), {}),
  mulligan: () => onTable(mulligan, {}),
  callNext: (_, control) => onTable(callNext, { after: Number(dataOf(control, "after")) }),
  nextRound: (_, control) => onTable(nextRound, { after: Number(dataOf(control, "after")) }),
  endChallenge: () => onTable(endChallenge, {}),
  track: (_, control) =>
    onTable(track, {
      what: TRACKED.find((each) => each === dataOf(control, "what")) ?? "zones",
      isOn: !isPressed(control),
    }),
  roster: () => askRoster(),
  async undo(_, control) {
    const order = latestStep()?.undo;
    if (order?.step === dataOf(control, "step")) await ledger().send(order);
  },
};
