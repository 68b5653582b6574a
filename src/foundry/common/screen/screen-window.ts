import { closeOrder } from "../../../ledger/card-view.ts";
import { openPlans } from "../../../ledger/desks.ts";
import { cardKey } from "../../../rules/common/game-night.ts";
import { say } from "../../../rules/common/text.ts";
import { CardElement } from "../cards/card-element.ts";
import { actorAt } from "../ledger/actors.ts";
import { ledger } from "../ledger/connection.ts";
import { ofEverything } from "../ledger/news.ts";
import { confirmed } from "../windows/confirm.ts";
import { dataOf, pressed } from "../windows/controls.ts";
import { LiveWindow } from "../windows/live-window.ts";
import { openSheet } from "../windows/open-sheet.ts";
import type { RenderContext, RenderOptions } from "../windows/window.ts";
import { askToEndNight } from "./ending.ts";
import { lookOut, newsCount, postLookout } from "./lookout.ts";
import { showRecap } from "./recap.ts";
import { PAGES, viewScreen, type ScreenState, type ScreenView } from "./screen-context.ts";

function isList(name: string): name is keyof typeof PAGES {
  return name in PAGES;
}

/** Everyone at a glance, what the table waits on, the timers and the history. */
class GmScreen extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-screen",
    window: { title: "PRIMROSE.Screen.Title", resizable: true },
    // Under the bar, and clear of the chat at 1366 by 768.
    position: { width: 1000, height: 710, left: 8, top: 48 },
    actions: {
      openActor: pressed((control) => openSheet(actorAt(dataOf(control, "uuid")))),
      unfold: pressed((control, screen: GmScreen) => screen.#unfold(dataOf(control, "card"))),
      showMore: pressed((control, screen: GmScreen) => screen.#showMore(dataOf(control, "list"))),
      closeCards: pressed((control, screen: GmScreen) => screen.#closeCards(dataOf(control, "card"))),
      endNight: pressed(askToEndNight),
      recap: pressed(() => showRecap()),
      undo: pressed(async (control, screen: GmScreen) => {
        const order = screen.#view().history.find(({ key }) => key === dataOf(control, "key"))?.undo;
        if (order) await ledger().send(order);
      }),
      giveUp: pressed(async (control) => {
        const open = openPlans(ledger().context.seats).find(({ key }) => key === dataOf(control, "plan"));
        if (open) await ledger().giveUp(open);
      }),
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/common/screen.hbs" } };

  readonly #state: ScreenState = { limits: { ...PAGES }, unfolded: "" };
  #last: { news: number; view: ScreenView } | undefined;

  /** One redraw asks several times, and the table is looked over once. */
  #view(): ScreenView {
    if (this.#last?.news !== newsCount()) this.#last = { news: newsCount(), view: viewScreen(lookOut(), this.#state) };
    return this.#last.view;
  }

  #redraw(): Promise<unknown> {
    this.#last = undefined;
    return this.render();
  }

  #unfold(key: string): Promise<unknown> {
    this.#state.unfolded = key === this.#state.unfolded ? "" : key;
    return this.#redraw();
  }

  #showMore(list: string): Promise<unknown> {
    if (isList(list)) this.#state.limits[list] += PAGES[list];
    return this.#redraw();
  }

  /** With no key, all of them. Each is its own step to undo, so more than a page of them is confirmed. */
  async #closeCards(key: string): Promise<void> {
    const chosen = this.#view().awaited.filter(({ action }) => !key || cardKey(action) === key);
    const count = chosen.length;
    if (count > PAGES.awaited && !(await confirmed([say("PRIMROSE.Screen.CloseMany", { count })]))) return;
    for (const { action } of chosen) await ledger().send(closeOrder(action));
  }

  protected override primroseContext(): object {
    return this.#view().context;
  }

  protected override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const slot = this.element.querySelector<HTMLElement>(".primrose-screen__card:empty");
    const shown = this.#view().awaited.find(({ action }) => cardKey(action) === slot?.dataset.source);
    if (shown) slot?.append(CardElement.of(shown.action, !!shown.action.audience));
  }
}

let screen: GmScreen | undefined;

export async function openScreen(): Promise<unknown> {
  await postLookout();
  if (!screen) Hooks.on("deleteJournalEntry", ofEverything);
  return (screen ??= new GmScreen()).render({ force: true });
}
