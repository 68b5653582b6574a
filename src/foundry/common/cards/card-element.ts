import { parseSlot } from "../../../ledger/archive.ts";
import { viewCard, type CardView } from "../../../ledger/card-view.ts";
import type { Context } from "../../../ledger/context.ts";
import { openPlans, pendingRequests } from "../../../ledger/desks.ts";
import { ANY_ACTOR, noting } from "../../../ledger/noting.ts";
import type { Action } from "../../../ledger/records.ts";
import { isJsonObject } from "../../../rules/common/json.ts";
import { elementBase } from "../compat.ts";
import { isNewerWorld } from "../format.ts";
import { ledger, viewer } from "../ledger/connection.ts";
import { listenToDraw, type News } from "../ledger/news.ts";
import { drawTemplate } from "../templates.ts";
import { isElement, whileBusy } from "../windows/controls.ts";
import { morph } from "../windows/morph.ts";
import { inBackground } from "../words.ts";
import { act } from "./card-actions.ts";
import { cardContext } from "./card-context.ts";
import { CardModel } from "./card-model.ts";

const TAG = "primrose-card";
const TEMPLATE = "systems/primrose/templates/common/card.hbs";
/** How long other cards wait for a step that does not end, in milliseconds. */
const PATIENCE = 1000;

function isAction(value: unknown): value is Action {
  return isJsonObject(value) && isJsonObject(value.home) && Array.isArray(value.steps);
}

/** The actions that some request or plan is about. */
function actionsInHand({ seats }: Context): Set<string | undefined> {
  return new Set([
    ...openPlans(seats).map(({ plan }) => plan.action.id),
    ...pendingRequests(seats).flatMap(({ request: { order } }) => [
      order.action,
      order.type === "start" ? order.invitation?.action : undefined,
    ]),
  ]);
}

/** A live card. Its message is written once, and this redraws it from the action's home for as long as it is on screen. */
export class CardElement extends elementBase() {
  static readonly #onScreen = new Set<CardElement>();
  /** Those that rest on something that has changed. A long log has dozens for each character. */
  static readonly #stale = new Set<CardElement>();
  static #impatience: ReturnType<typeof setTimeout> | undefined;

  #snapshot: Action | undefined;
  #isPrivate = false;
  #view: CardView | undefined;
  #reads = new Set<string>();
  #shown = "";
  #wasInHand = false;

  static register(): void {
    customElements.define(TAG, CardElement);
    listenToDraw((news) => {
      const inHand = actionsInHand(ledger().context);
      for (const card of CardElement.#onScreen) card.#hear(news, inHand.has(card.#snapshot?.id ?? ""));
      // They catch up once, when the step has ended, so as not to hold up its writes and its sheets.
      if (news.everything || !openPlans(ledger().context.seats).length) CardElement.#catchUp();
      else
        CardElement.#impatience ??= setTimeout(() => {
          CardElement.#catchUp();
        }, PATIENCE);
    });
  }

  static #catchUp(): void {
    clearTimeout(CardElement.#impatience);
    CardElement.#impatience = undefined;
    for (const card of CardElement.#stale) inBackground(card.#draw());
  }

  static async for(message: ChatMessage.Implementation): Promise<CardElement> {
    const snapshot = message.system instanceof CardModel ? parseSlot(message.system.snapshot) : undefined;
    const card = CardElement.of(isAction(snapshot) ? snapshot : undefined, message.whisper.length > 0);
    await card.#draw();
    return card;
  }

  /** It draws itself once it is on screen. */
  static of(snapshot: Action | undefined, isPrivate: boolean): CardElement {
    const card = new CardElement();
    card.#snapshot = snapshot;
    card.#isPrivate = isPrivate;
    card.addEventListener("click", card.#onClick);
    card.addEventListener("keydown", card.#onKey);
    return card;
  }

  connectedCallback(): void {
    CardElement.#onScreen.add(this);
    // The action may have moved on between the message being drawn and being put on screen.
    inBackground(this.#draw());
  }

  disconnectedCallback(): void {
    CardElement.#onScreen.delete(this);
    CardElement.#stale.delete(this);
  }

  #hear({ actors, everything }: News, isInHand: boolean): void {
    const touched = [...actors].some((uuid) => this.#reads.has(uuid) || this.#reads.has(ANY_ACTOR));
    if (isInHand || this.#wasInHand) inBackground(this.#draw());
    else if (everything || touched) CardElement.#stale.add(this);
  }

  /** A card that cannot be read says so, rather than breaking the chat log for everyone. */
  #look(): { view?: CardView; context: object } {
    const unreadable = { context: { isUnreadable: true } };
    if (!this.#snapshot || isNewerWorld()) return unreadable;
    try {
      this.#reads = new Set();
      const view = viewCard(noting(ledger().context, this.#reads), viewer(), this.#snapshot);
      this.#wasInHand = actionsInHand(ledger().context).has(view.action.id);
      return { view, context: cardContext(view, this.#isPrivate) };
    } catch (error) {
      console.warn("Primrose | A card could not be read.", error);
      return unreadable;
    }
  }

  async #draw(): Promise<void> {
    CardElement.#stale.delete(this);
    const { view, context } = this.#look();
    const wanted = JSON.stringify(context);
    this.#view = view;
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    const html = await drawTemplate(TEMPLATE, context);
    if (wanted !== this.#shown) return;
    const next = Object.assign(document.createElement("div"), { innerHTML: html }).querySelector("article");
    const shown = this.querySelector("article");
    if (next && shown) this.#patch(shown, next);
    else if (next) this.append(next);
  }

  /** The log scrolls for a new message but not for one that grows, which would push a new choice out of sight. */
  #patch(shown: HTMLElement, next: HTMLElement): void {
    const isNewest = game.messages.contents.at(-1)?.id === this.#snapshot?.id;
    const before = isNewest ? this.getBoundingClientRect() : undefined;
    morph(shown, next);
    const wasInSight = before && before.bottom > 0 && before.bottom <= innerHeight;
    if (wasInSight && this.offsetHeight > before.height) this.scrollIntoView({ block: "nearest" });
  }

  readonly #onClick = (event: MouseEvent): void => {
    const control = isElement(event.target) ? event.target.closest<HTMLElement>("[data-do]") : null;
    const view = this.#view;
    if (control && view) whileBusy(event, control, () => act(view, control));
  };

  /** Enter in a typed answer takes the first option, when that is the one that uses it. */
  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !isElement(event.target) || !event.target.matches("input")) return;
    event.target.closest("[data-place]")?.querySelector<HTMLElement>("[data-requires]")?.click();
  };
}
