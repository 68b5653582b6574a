import { closeOrder, isAwaited } from "../../../ledger/card-view.ts";
import { openPlans } from "../../../ledger/desks.ts";
import { openPlaces } from "../../../ledger/places.ts";
import { nameOf } from "../../../ledger/planner.ts";
import type { Action } from "../../../ledger/records.ts";
import { maySee } from "../../../rules/common/audience.ts";
import { listOf, say, type Text } from "../../../rules/common/text.ts";
import { ledger, viewer } from "../ledger/connection.ts";
import { forOwners, PrimroseActorSheet } from "../windows/actor-sheet.ts";
import { dataOf } from "../windows/controls.ts";

/** A spoilt record stays on the list, so that the GM can close it, and hides none of the others. */
function awaitedBy(action: Action): Text[] | undefined {
  try {
    return openPlaces(ledger().context, action)
      .filter(isAwaited)
      .flatMap(({ choosers }) => choosers.map(nameOf));
  } catch (error) {
    console.warn("Primrose | An action could not be read.", error);
    return undefined;
  }
}

/** Every action on an actor in the directory that still waits for someone. */
function openActions(): { action: Action; title: Text; awaited: Text }[] {
  const { context } = ledger();
  return context.world
    .actors()
    .flatMap(({ uuid }) => context.archive.list(uuid, "actions"))
    .flatMap(({ record: action }) => {
      const names = awaitedBy(action);
      if (!names) return [{ action, title: say("PRIMROSE.Card.Unreadable"), awaited: "" }];
      if (!names.length) return [];
      const hidden = { title: say("PRIMROSE.History.Hidden"), awaited: "" };
      return [{ action, ...(maySee(viewer(), action) ? { title: action.title, awaited: listOf(names) } : hidden) }];
    });
}

/** What the table is waiting on, and the GM's ways out of it. */
export class TableSheet extends PrimroseActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 460, height: 480 },
    actions: forOwners({
      async closeCards(_table, control) {
        const id = dataOf(control, "action-id");
        const chosen = openActions().filter(({ action }) => !id || action.id === id);
        for (const { action } of chosen) await ledger().send(closeOrder(action));
      },
      async giveUp(_table, control) {
        const open = openPlans(ledger().context.seats).find(({ key }) => key === dataOf(control, "plan"));
        if (open) await ledger().giveUp(open);
      },
    }),
  };

  static override PARTS = { body: { template: "systems/primrose/templates/common/table-sheet.hbs" } };

  protected override primroseTabs(): string[] {
    return ["open", "history"];
  }

  protected override primroseContext(): Promise<object> {
    const plans = openPlans(ledger().context.seats).map(({ key, plan: { action } }) => ({
      key,
      name: action.home.name,
      title: maySee(viewer(), action) ? action.title : say("PRIMROSE.History.Hidden"),
    }));
    return Promise.resolve({ open: openActions(), plans });
  }
}
