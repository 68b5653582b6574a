import { actorAt } from "../../common/ledger/actors.ts";
import type { Deed } from "../../common/windows/actor-sheet.ts";
import { dataOf, isElement, whileBusy } from "../../common/windows/controls.ts";
import { onEveryClick } from "../../common/windows/every-click.ts";
import { LiveWindow } from "../../common/windows/live-window.ts";
import { oneWindow } from "../../common/windows/one-window.ts";
import { openSheet } from "../../common/windows/open-sheet.ts";
import type { RenderContext, RenderOptions } from "../../common/windows/window.ts";
import { bondDeeds, shiftByHand } from "../bonds.ts";
import { setArchived } from "../npc-model.ts";
import { archivedPeople, castOfWeb } from "./cast.ts";
import { drawing } from "./drawing.ts";
import { traceThreads } from "./tracing.ts";

type Handler = (event: PointerEvent, control: HTMLElement) => void;

/** A deed of the sheet's, done for the actor whom the control's row names. */
function forOwnerOfRow(deed: Deed): Handler {
  return (event, control) => {
    const actor = actorAt(dataOf(control, "actor"));
    if (actor?.isOwner) whileBusy(event, control, () => deed(actor, control));
  };
}

/** Who holds how many Bonds on whom: as a drawing, or as a table. */
class WebWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-web",
    window: { title: "PRIMROSE.Web.Title", resizable: true },
    position: { width: 960, height: 670 },
    actions: {
      showTab: WebWindow.#showTab,
      focusOn: WebWindow.#focusOn,
      addBond: forOwnerOfRow(bondDeeds.addBond),
      spendBond: forOwnerOfRow(bondDeeds.spendBond),
      removeBonds: forOwnerOfRow(bondDeeds.removeBonds),
      archive: forOwnerOfRow((actor) => setArchived(actor, true)),
      restore: forOwnerOfRow((actor) => setArchived(actor, false)),
      openSheet: forOwnerOfRow(openSheet),
      shiftBond(event: PointerEvent, control: HTMLElement): void {
        const holder = actorAt(dataOf(control, "actor"));
        if (!holder?.isOwner) return;
        onEveryClick(event, control, () => shiftByHand(holder, dataOf(control, "uuid"), Number(dataOf(control, "by"))));
      },
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/dungeon-bitches/web.hbs" } };

  #tab = "web";
  #focus = "";

  static #showTab(this: WebWindow, _event: PointerEvent, control: HTMLElement): void {
    this.#tab = dataOf(control, "show");
    this.primroseRefresh();
  }

  /** Choosing whoever is in focus already shows everyone again. */
  static #focusOn(this: WebWindow, event: PointerEvent, control: HTMLElement): void {
    if (event.detail > 1) return;
    const uuid = dataOf(control, "person");
    this.#focus = uuid === this.#focus ? "" : uuid;
    this.primroseRefresh();
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    traceThreads(this.element);
    this.element.addEventListener("change", ({ target }) => {
      if (!isElement(target) || !("value" in target)) return;
      this.#focus = String(target.value);
      this.primroseRefresh();
    });
  }

  protected override primroseContext(): object {
    const { people, holdings: all } = castOfWeb();
    const focus = people.find(({ uuid }) => uuid === this.#focus);
    const holds = all.filter(({ holder }) => holder.uuid === focus?.uuid);
    const held = all.filter(({ on }) => on.uuid === focus?.uuid);
    const holdings = focus ? [...holds, ...held] : all;
    const tab = this.#tab;
    const tabs = ["web", "table", ...(game.user.isGM ? ["archive"] : [])];
    return {
      tab,
      tabList: tabs.map((id) => ({ id, label: `PRIMROSE.Web.Tab.${id}`, isShown: id === tab })),
      people: people.map(({ uuid, name }) => ({ uuid, name, isFocus: uuid === focus?.uuid })),
      focus,
      holds,
      held,
      holdings,
      web: tab === "web" && drawing(people, holdings, focus),
      archived: tab === "archive" && archivedPeople(),
    };
  }
}

export const openWeb = oneWindow(() => new WebWindow());
