import { joinCrew, leaveCrew } from "../../rules/pubcrawl/crew.ts";
import { brace, drinkWater, orderDrink } from "../../rules/pubcrawl/drinks.ts";
import { endNight, sleepItOff, startNight } from "../../rules/pubcrawl/hours.ts";
import { layOutInns, removePub } from "../../rules/pubcrawl/map.ts";
import { SETBACKS } from "../../rules/pubcrawl/pub.ts";
import { startSetback } from "../../rules/pubcrawl/setbacks.ts";
import { CHAIN, setSobriety } from "../../rules/pubcrawl/sobriety.ts";
import { headFor, leadCrew } from "../../rules/pubcrawl/travel.ts";
import { playTurn } from "../../rules/pubcrawl/turn.ts";
import { ledger } from "../common/ledger/connection.ts";
import { theTable } from "../common/table/table.ts";
import { dataOf, isPressed } from "../common/windows/controls.ts";
import { openSheet } from "../common/windows/open-sheet.ts";
import { accepted } from "../common/windows/prompt.ts";
import { askHangover, askRoutes, pubItem } from "./prompts.ts";

/** What the crawl window's buttons do. Every step is public, since the whole table shares the night. */

type Deed = (control: HTMLElement) => Promise<unknown>;

function inputsBy(control: HTMLElement, name: string): HTMLInputElement[] {
  return [...(control.closest(".primrose-night")?.querySelectorAll("input") ?? [])].filter(
    (input) => input.name === name,
  );
}

function pickedBeside(control: HTMLElement): string {
  return control.parentElement?.querySelector("select")?.value ?? "";
}

/** Hands over the major that the GM has named from a real deck, if any, and clears it once it is used. */
async function withNamedCard(
  control: HTMLElement,
  send: (card: string) => Parameters<typeof accepted>[0],
): Promise<void> {
  const [input] = inputsBy(control, "card");
  if ((await accepted(send(input?.value ?? ""))) && input) input.value = "";
}

function forGM(deed: (table: string, pub: string, control: HTMLElement) => Promise<unknown>): Deed {
  return async (control) => deed((await theTable()).uuid, dataOf(control, "pub"), control);
}

function forHer(deed: (uuid: string, control: HTMLElement) => Promise<unknown>): Deed {
  return (control) => deed(dataOf(control, "who"), control);
}

export const DEEDS: Record<string, Deed> = {
  layOutInns: forGM((table) => ledger().start(layOutInns, table, {})),
  editPub: (control) => openSheet(pubItem(dataOf(control, "pub"))),
  setRoutes: forGM(askRoutes),
  removePub: forGM((table, pub) => ledger().start(removePub, table, { pub })),

  startNight: forGM((table, pub, control) => {
    const crew = inputsBy(control, "crew").flatMap(({ checked, value }) => (checked ? [value] : []));
    const hour = inputsBy(control, "hour")[0]?.value;
    return ledger().start(startNight, table, { pub, crew, hour: hour ? Number(hour) : undefined });
  }),
  playTurn: forGM((table, _pub, control) =>
    withNamedCard(control, (card) => ledger().start(playTurn, table, { turn: Number(dataOf(control, "turn")), card })),
  ),
  startSetback: forGM((table, pub, control) => {
    const setback = SETBACKS.find((each) => each === dataOf(control, "setback")) ?? "situations";
    return withNamedCard(control, (card) => ledger().start(startSetback, table, { pub, setback, card }));
  }),
  leadCrew: forGM((table, pub) => ledger().start(leadCrew, table, { pub })),
  endNight: forGM((table) => ledger().start(endNight, table, {})),
  drawHangover: forGM(askHangover),
  sleepItOff: forGM((table) => ledger().start(sleepItOff, table, {})),

  joinCrew: forHer((uuid, control) => ledger().start(joinCrew, uuid, { pub: dataOf(control, "pub") })),
  leaveCrew: forHer((uuid) => ledger().start(leaveCrew, uuid, {})),
  orderDrink: forHer((uuid, control) => ledger().start(orderDrink, uuid, { drink: pickedBeside(control) })),
  drinkWater: forHer((uuid) => ledger().start(drinkWater, uuid, {})),
  headFor: forHer((uuid, control) => ledger().start(headFor, uuid, { pub: pickedBeside(control) })),
  brace: forHer((uuid, control) => ledger().start(brace, uuid, { braced: !isPressed(control) })),
  setSobriety: forHer((uuid, control) =>
    ledger().start(setSobriety, uuid, { state: CHAIN.find((each) => each === pickedBeside(control)) }),
  ),
  setHungover: forHer((uuid, control) => ledger().start(setSobriety, uuid, { hungover: !isPressed(control) })),
};
