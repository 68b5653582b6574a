import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../common/announcement.ts";
import { timeInWords } from "../common/clock.ts";
import { viewOf, type View } from "../common/hazards.ts";
import { deriveId } from "../common/ids.ts";
import { line } from "../common/input.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure, defineSequel } from "../common/rulebook.ts";
import { Refusal, say } from "../common/text.ts";
import type { Doc, Ref } from "../common/world.ts";
import { goodsAmong, isSpoiled, spoilsAt } from "./good.ts";
import { record } from "./log.ts";
import type { Due } from "./peril.ts";
import { PERIL_HOOKS } from "./perils/hooks.ts";
import { requireShip } from "./ship.ts";
import { lotInWords, unstow } from "./stow.ts";

function spoilage({ world }: View, ship: Doc): Due[] {
  return goodsAmong(ship)
    .filter(({ system }) => isSpoiled(system, world.time))
    .map((item) => {
      const lot = lotInWords(item, item.system.quantity);
      return {
        id: `spoiled ${item._id} ${String(spoilsAt(item.system))}`,
        text: say("PRIMROSE.Due.Spoiled", { lot, time: timeInWords(spoilsAt(item.system)) }),
        apply(play) {
          unstow(play, ship, item, Infinity);
          record(play, ship, say("PRIMROSE.Due.Cleared", { lot }));
        },
      };
    });
}

/** All that has fallen due aboard, and has not been applied. */
export function duesOf(view: View, ship: Doc): Due[] {
  return [...spoilage(view, ship), ...Object.values(PERIL_HOOKS).flatMap((peril) => peril.dues?.(view, ship) ?? [])];
}

/** Applies them all, and returns them. */
export async function settleDues(play: Play, ship: Ref): Promise<Due[]> {
  const dues = duesOf(viewOf(play), play.require(ship.uuid));
  for (const due of dues) await due.apply(play);
  return dues;
}

/** The id of the action that offers it. Every GM's client works out the same, so it is offered once. */
export function offerIdOf(ship: Ref, { id }: Due): string {
  return deriveId("due", ship.uuid, id);
}

function requireDue(play: Play, id: string): Due {
  const due = duesOf(viewOf(play), requireShip(play, play.home).doc).find((each) => each.id === id);
  if (!due) throw new Refusal("PRIMROSE.Due.NotDue");
  return due;
}

export const applyDue = defineSequel<string>("seas.applyDue", async (play, id) => {
  await requireDue(play, id).apply(play);
});

const ICON = "systems/primrose/icons/sands-of-time.svg";

/** For when something other than sailing has moved the clock. */
export const offerDue = defineProcedure(v.object({ due: line }), {
  id: "seas.offerDue",
  gmOnly: true,
  start(play, input) {
    const { id, text } = requireDue(play, input.due);
    const title = announce(play, say("PRIMROSE.Due.Title"), ICON, play.home.name);
    show(play, { type: "text", text });
    const options = [{ id: "apply", label: say("PRIMROSE.Due.Apply") }];
    play.ask({ prompt: "", choosers: ["gm"], wants: "one", options, next: applyDue.with(id) });
    return title;
  },
  describe: describeAnnouncement,
});
