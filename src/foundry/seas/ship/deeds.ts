import { say } from "../../../rules/common/text.ts";
import { PARTY } from "../../../rules/old-school/party.ts";
import { fireCannon } from "../../../rules/seas/cannon.ts";
import { addCargo, gather, jettison } from "../../../rules/seas/cargo.ts";
import { mayBoard } from "../../../rules/seas/crew.ts";
import { GOOD } from "../../../rules/seas/good.ts";
import { repair } from "../../../rules/seas/hull.ts";
import { board, putAshore } from "../../../rules/seas/muster.ts";
import { shipIn } from "../../../rules/seas/ship.ts";
import { eat } from "../../../rules/seas/using.ts";
import { sail } from "../../../rules/seas/voyage.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import type { Deed } from "../../common/windows/actor-sheet.ts";
import { dataOf } from "../../common/windows/controls.ts";
import { inWords, warn } from "../../common/words.ts";
import { foesOf, sendRoll } from "../../old-school/play/sending.ts";
import { ownCrew, whichOfHers } from "./own-crew.ts";

function sailFor({ uuid }: Actor.Implementation, watches: number): Promise<unknown> {
  return ledger().start(sail, uuid, { watches, from: game.time.worldTime });
}

/** The number in the field beside a button. One that is out of range is refused, with the range. */
function numberBeside(control: HTMLElement): number | undefined {
  const field = control.parentElement?.querySelector("input");
  if (field?.checkValidity()) return field.valueAsNumber;
  warn(say("PRIMROSE.Ship.Refused.Range", { min: field?.min ?? "", max: field?.max ?? "" }));
  return undefined;
}

async function eatOne(actor: Actor.Implementation, input: { item: string } | { good: string }): Promise<unknown> {
  const who = await whichOfHers(docOf(actor), say("PRIMROSE.Good.WhoEats"));
  return who && ledger().start(eat, who, input);
}

export const shipDeeds = {
  sailWatch: (actor) => sailFor(actor, 1),
  async sailDays(actor, control) {
    const days = numberBeside(control);
    if (days) await sailFor(actor, 2 * days);
  },
  chooseSea: async (actor) => (await import("./prompts.ts")).askForSea(docOf(actor)),
  repairHull: ({ uuid }) => ledger().start(repair, uuid, {}),
  fireCannon(actor) {
    const gunner = game.user.isGM ? undefined : ownCrew(docOf(actor))[0];
    return sendRoll(fireCannon, gunner ?? actor, { targets: foesOf(actor) });
  },
  tradeInPort: async (actor) => (await import("./port-prompt.ts")).askToTrade(docOf(actor)),

  async gatherGood({ uuid }, control) {
    const count = numberBeside(control);
    if (count) await ledger().start(gather, uuid, { good: dataOf(control, "good"), count });
  },
  async addCargo({ uuid }) {
    const { pickItem } = await import("../../common/windows/pick-item.ts");
    const good = await pickItem("PRIMROSE.Hold.Add", [GOOD]);
    if (good) await ledger().start(addCargo, uuid, { good: good.uuid });
  },
  eatFresh: (actor, control) => eatOne(actor, { good: dataOf(control, "good") }),
  eatCargo: (actor, control) => eatOne(actor, { item: dataOf(control, "item-id") }),
  useCargo: async (actor, control) => (await import("./prompts.ts")).askToUse(docOf(actor), dataOf(control, "item-id")),
  sendCargo: async (actor) => (await import("./prompts.ts")).askToSend(docOf(actor)),
  jettisonCargo: ({ uuid }, control) => ledger().start(jettison, uuid, { item: dataOf(control, "item-id") }),

  async signOn(actor) {
    const { pickActor } = await import("../../common/windows/pick-actor.ts");
    const crew = shipIn(docOf(actor))?.crew.map(({ uuid }) => uuid) ?? [];
    const who = await pickActor({
      title: inWords(say("PRIMROSE.Crew.Add")),
      accepts: (each) => (mayBoard(each) || each.type === PARTY) && !crew.includes(each.uuid),
    });
    if (who) await ledger().start(board, actor.uuid, { who: [who] });
  },
  putAshore: ({ uuid }, control) => ledger().start(putAshore, uuid, { who: dataOf(control, "berth") }),
} satisfies Record<string, Deed>;
