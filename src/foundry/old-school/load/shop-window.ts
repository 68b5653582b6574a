import { viewHistory, type HistoryLine } from "../../../ledger/history-view.ts";
import type { Outcome } from "../../../ledger/sender.ts";
import { MAX_LINE } from "../../../rules/common/input.ts";
import type { Held } from "../../../rules/common/items.ts";
import { say } from "../../../rules/common/text.ts";
import { delverOf } from "../../../rules/old-school/delver.ts";
import { CARRIED_TYPES, carriedBy, type Carried } from "../../../rules/old-school/items.ts";
import { HAGGLE_STEP } from "../../../rules/old-school/load/haggle-odds.ts";
import { haggle, newVisit, partyBehind } from "../../../rules/old-school/load/haggling.ts";
import { buy, sell, waresOf } from "../../../rules/old-school/load/trade.ts";
import { moneyInWords, purseInWords, purseOf, worthOf } from "../../../rules/old-school/money.ts";
import { campaign } from "../../common/ledger/campaign.ts";
import { ledger, viewer } from "../../common/ledger/connection.ts";
import { store } from "../../common/ledger/store.ts";
import { dataOf, isElement, whileBusy } from "../../common/windows/controls.ts";
import { onEveryClick } from "../../common/windows/every-click.ts";
import { valueIn } from "../../common/windows/field-values.ts";
import { LiveWindow } from "../../common/windows/live-window.ts";
import type { RenderContext, RenderOptions } from "../../common/windows/window.ts";
import { inBackground, inWords } from "../../common/words.ts";
import { rulesInForce } from "../settings.ts";
import { paceContext } from "./pace-context.ts";
import { goods, hagglingContext, matching, shelves } from "./shop-context.ts";

/** The merchant's counter, for one buyer. */
class ShopWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    window: { resizable: true },
    position: { width: 720, height: 640 },
    actions: {
      buy: ShopWindow.#buy,
      sell: ShopWindow.#sell,
      haggle: ShopWindow.#haggle,
      newVisit: ShopWindow.#newVisit,
      undo: ShopWindow.#undo,
    },
  };
  static override PARTS = { body: { template: "systems/primrose/templates/old-school/load/shop.hbs" } };

  readonly primroseBuyer: string;
  #wares: Held<Carried>[] = [];
  #search = "";
  /** The one type of Item that she is looking at, or blank for all. */
  #shelf = "";
  #percent = HAGGLE_STEP;
  /** The last purchase or sale made here. */
  #deal: string | undefined;

  constructor({ uuid, name }: Actor.Implementation) {
    super({ window: { title: inWords(say("PRIMROSE.Shop.For", { name })) } });
    this.primroseBuyer = uuid;
  }

  /** Opens it, or raises it, with the catalogue as it is now. */
  async primroseOpen(): Promise<void> {
    this.#wares = await waresOf(campaign);
    await this.render({ force: true });
    this.bringToFront();
  }

  static #buy(this: ShopWindow, event: PointerEvent, control: HTMLElement): void {
    const input = {
      type: dataOf(control, "type"),
      slug: dataOf(control, "slug"),
      quoted: Number(dataOf(control, "copper")),
    };
    onEveryClick(event, control, () => this.#trade(ledger().start(buy, this.primroseBuyer, input)));
  }

  static #sell(this: ShopWindow, event: PointerEvent, control: HTMLElement): void {
    const input = { item: dataOf(control, "item-id"), count: Number(dataOf(control, "count")) };
    whileBusy(event, control, () => this.#trade(ledger().start(sell, this.primroseBuyer, input)));
  }

  /** Always in the open, since everyone's prices show the result. */
  static #haggle(this: ShopWindow, event: PointerEvent, control: HTMLElement): void {
    whileBusy(event, control, () => ledger().start(haggle, this.primroseBuyer, { percent: this.#percent }));
  }

  static #newVisit(this: ShopWindow, event: PointerEvent, control: HTMLElement): void {
    const buyer = store.read(this.primroseBuyer);
    const party = buyer && partyBehind(store, buyer);
    if (party) whileBusy(event, control, () => ledger().start(newVisit, party.uuid, {}));
  }

  static #undo(this: ShopWindow, event: PointerEvent, control: HTMLElement): void {
    const order = this.#receipt()?.undo;
    if (order) whileBusy(event, control, () => ledger().send(order));
  }

  async #trade(sending: Promise<Outcome & { action: string }>): Promise<void> {
    const { status, action } = await sending;
    if (status === "done" || status === "waiting") this.#deal = action;
    this.primroseRefresh();
  }

  #receipt(): HistoryLine | undefined {
    if (!this.#deal) return undefined;
    return viewHistory(ledger().context, viewer(), this.primroseBuyer).find(({ undo }) => undo?.action === this.#deal);
  }

  protected override primroseContext(): object {
    const [live, rules] = [store.read(this.primroseBuyer), rulesInForce()];
    if (!live) return { isGone: true };
    const [doc, isNamed] = [{ ...live }, matching(this.#search)];
    const isWanted = (item: Held<Carried>): boolean => isNamed(item) && (!this.#shelf || item.type === this.#shelf);
    return {
      name: doc.name,
      isGM: game.user.isGM,
      isSearching: !!(this.#search.trim() || this.#shelf),
      kinds: CARRIED_TYPES.map((type) => ({ type, label: say(`PRIMROSE.Shop.Shelf.${type}`) })),
      maxLength: MAX_LINE,
      funds: moneyInWords(worthOf(purseOf(doc)), rules),
      coins: purseInWords(purseOf(doc), rules),
      pace: delverOf(doc) && paceContext(doc, rules),
      haggling: rules.haggling && hagglingContext(doc, this.#percent, rules),
      shelves: shelves(doc, this.#wares.filter(isWanted), rules),
      goods: goods(doc, carriedBy(doc).filter(isWanted), rules),
      receipt: this.#receipt()?.notes,
    };
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target: field }) => {
      if (!isElement(field)) return;
      const value = valueIn(field);
      if (field.matches('[name="search"]')) this.#search = value;
      else if (field.matches('[name="shelf"]')) this.#shelf = value;
      else this.#percent = Number(value);
      inBackground(this.render());
    });
  }
}

export function openShop(actor: Actor.Implementation): Promise<void> {
  const shops = [...foundry.applications.instances.values()].filter((window) => window instanceof ShopWindow);
  return (shops.find(({ primroseBuyer }) => primroseBuyer === actor.uuid) ?? new ShopWindow(actor)).primroseOpen();
}
