import { pendingRequests } from "../../../ledger/desks.ts";
import { viewHistory, type HistoryLine } from "../../../ledger/history-view.ts";
import { say } from "../../../rules/common/text.ts";
import { publicName } from "../ledger/actors.ts";
import { ledger, viewer } from "../ledger/connection.ts";
import { listenToDraw, worldVersion } from "../ledger/news.ts";
import { waitingLine, withdraw, type WaitingLine } from "../ledger/waiting.ts";
import { askPresence, presenceOf } from "../presence/switch.ts";
import { partialsLoaded } from "../templates.ts";
import { inBackground, warn } from "../words.ts";
import { activateLinksByKey, dataOf, whileBusy } from "./controls.ts";
import { morphParts } from "./morph.ts";
import { changedField, hasUnsavedText } from "./sheet-saving.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

type Base = foundry.applications.sheets.ActorSheetV2;
type RenderContext = foundry.applications.sheets.ActorSheetV2.RenderContext;
type RenderOptions = Parameters<Base["_prepareContext"]>[0];

export type Deed = (actor: Actor.Implementation, control: HTMLElement) => Promise<unknown>;
type Handler = (this: PrimroseActorSheet, event: PointerEvent, control: HTMLElement) => void;

/** Sheet actions for the actor's owners. Each runs once however it is hammered. */
export function forOwners(deeds: Record<string, Deed>): Record<string, Handler> {
  const handlerFor = (deed: Deed): Handler =>
    function (event, control) {
      if (this.isEditable) whileBusy(event, control, () => deed(this.document, control));
    };
  return Object.fromEntries(Object.entries(deeds).map(([name, deed]) => [name, handlerFor(deed)]));
}

function history(actor: Actor.Implementation): HistoryLine[] {
  return viewHistory(ledger().context, viewer(), actor.uuid);
}

/** Steps on a card show there. One that would start an action has no card yet. */
function unstarted({ uuid }: Actor.Implementation): WaitingLine[] {
  return pendingRequests(ledger().context.seats)
    .filter(({ request: { order } }) => order.type === "start" && order.home === uuid)
    .map(waitingLine);
}

/** It changes whenever something may have that her sheet shows. */
function stampOf(actor: Actor.Implementation): string {
  return JSON.stringify([worldVersion(), unstarted(actor)]);
}

/** The base of every actor's sheet: tabs, history with Undo, and redraws that keep what she is typing. */
export class PrimroseActorSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    window: { resizable: true, contentClasses: ["primrose-frame"] },
    form: { submitOnChange: true },
    actions: {
      ...forOwners({ askPresence }),
      showTab: PrimroseActorSheet.#showTab,
      undo: PrimroseActorSheet.#undo,
      withdraw: (_event: PointerEvent, control: HTMLElement) => {
        withdraw(control);
      },
    },
  };

  #tab: string | undefined;
  #drawnAt = "";
  #stopListening: (() => void) | undefined;

  /** The ids of its tabs, in order. */
  protected primroseTabs(): string[] {
    return ["history"];
  }

  /** The types of Item that it has a place for. */
  protected primroseItemTypes(): string[] {
    return [];
  }

  /** What the template reads, beyond what every sheet has. */
  protected primroseContext(): Promise<object> {
    return Promise.resolve({});
  }

  /** The tab that is showing. The one that she chose may since have gone. */
  protected get primroseTab(): string {
    const ids = this.primroseTabs();
    return ids.find((id) => id === this.#tab) ?? ids[0] ?? "";
  }

  static #showTab(this: PrimroseActorSheet, _event: PointerEvent, control: HTMLElement): void {
    this.#tab = dataOf(control, "show");
    inBackground(this.render());
  }

  static #undo(this: PrimroseActorSheet, event: PointerEvent, control: HTMLElement): void {
    const order = history(this.document).find(({ undo }) => undo?.step === dataOf(control, "step"))?.undo;
    if (order) whileBusy(event, control, () => ledger().send(order));
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    await partialsLoaded();
    const actor = this.document;
    const ids = this.primroseTabs();
    const tab = this.primroseTab;
    this.#drawnAt = stampOf(actor);
    const shared = {
      name: actor.isOwner ? actor.name : publicName(actor),
      img: actor.img,
      isGM: game.user.isGM,
      isLimited: !actor.testUserPermission(game.user, "OBSERVER"),
      presence: presenceOf(actor),
      tab,
      tabList: ids.map((id) => ({ id, label: `PRIMROSE.Tab.${id}`, isShown: id === tab })),
      history: tab === "history" ? history(actor) : [],
      waiting: unstarted(actor),
    };
    return { ...(await super._prepareContext(options)), ...shared, ...(await this.primroseContext()) };
  }

  protected override _replaceHTML(
    drawn: Record<string, HTMLElement>,
    content: HTMLElement,
    options: Parameters<Base["_replaceHTML"]>[2],
  ): void {
    super._replaceHTML(morphParts(drawn, content, this.parts), content, options);
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    activateLinksByKey(this.element);
    // A sheet also shows what lives on other documents: Bonds held on her, waiting steps, what can still be undone.
    this.#stopListening = listenToDraw(() => {
      if (stampOf(this.document) !== this.#drawnAt) inBackground(this.render());
    });
  }

  /** Someone who only observes her may still hand her something. Each kind of drop checks its own rights. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { name } = this.document;
    if (!this.primroseItemTypes().includes(item.type))
      warn(say("PRIMROSE.Sheet.CannotHold", { name, item: item.name }));
    else if (!this.isEditable) warn(say("PRIMROSE.Refused.NotYours", { name }));
    else return super._onDropItem(event, item);
    return null;
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    const changed = changedField(event, data.object);
    // A value that is refused or unchanged causes no update, and so no redraw to put the stored one back.
    if (changed && foundry.utils.isEmpty(changed)) inBackground(this.render());
    return changed ?? super._processFormData(event, form, data);
  }

  protected override async _preClose(options: RenderOptions): Promise<void> {
    await super._preClose(options);
    if (this.isEditable && hasUnsavedText(this.element)) await this.submit();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#stopListening?.();
  }
}
