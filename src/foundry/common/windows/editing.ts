import type { Json } from "../../../rules/common/json.ts";
import type { Edit } from "../../../rules/common/path-edits.ts";
import { itemData } from "../ledger/store.ts";
import { isElement } from "./controls.ts";
import { inBackground } from "../words.ts";
import { markSent, numberIn, valueIn } from "./field-values.ts";

const CONTROL = "[data-path]";

/** What she has entered in a control, or nothing if it cannot be stored. */
function enteredIn(control: HTMLElement): Json | undefined {
  if (control.matches('[type="checkbox"]')) return control.matches(":checked");
  if (!control.matches('[type="number"]')) return valueIn(control);
  return valueIn(control) ? numberIn(control) : undefined;
}

/** Saves an Item's controls and edits in turn. A list is written whole, so two writes at once would lose the first. */
export class Editing {
  readonly #item: Item.Implementation;
  readonly #editFor: (path: string, value: Json) => Edit;
  readonly #redraw: () => Promise<unknown>;
  #queue: Promise<unknown> = Promise.resolve();
  /** The control that holds typing which has not been sent. */
  #typing: HTMLElement | undefined;

  constructor(item: Item.Implementation, editFor: (path: string, value: Json) => Edit, redraw: () => Promise<unknown>) {
    this.#item = item;
    this.#editFor = editFor;
    this.#redraw = redraw;
  }

  async apply(edit: Edit): Promise<void> {
    const write = (): Promise<unknown> => {
      const system = edit(structuredClone(itemData(this.#item).system));
      return this.#item.update({ system: foundry.utils.expandObject(system) });
    };
    this.#queue = this.#queue.then(write, write);
    await this.#queue;
    await this.#redraw();
  }

  listenTo(sheet: HTMLElement): void {
    sheet.addEventListener("input", ({ target }) => {
      if (!isElement(target) || !target.matches(CONTROL)) return;
      // A control can change without taking the focus from the one that she was typing in.
      if (this.#typing && target !== this.#typing) inBackground(this.#save(this.#typing));
      this.#typing = target;
    });
    const onChange = (event: Event): void => {
      if (!isElement(event.target) || !event.target.matches(CONTROL)) return;
      event.stopPropagation();
      inBackground(this.#save(event.target));
    };
    sheet.addEventListener("change", onChange, { capture: true });
    // A browser may send no `change` for text that a redraw has touched.
    sheet.addEventListener("focusout", ({ target }) => {
      if (this.#typing && target === this.#typing) inBackground(this.#save(this.#typing));
    });
  }

  /** Puts what she is typing into a fresh drawing of the sheet. */
  carryInto(drawn: HTMLElement): void {
    const typing = this.#typing;
    if (!typing?.matches("textarea")) return;
    const next = [...drawn.querySelectorAll("textarea")].find(({ dataset }) => dataset.path === typing.dataset.path);
    if (next) next.value = valueIn(typing);
  }

  /** Waits for the write alone: a closing sheet calls this, and Foundry holds every redraw until it has closed. */
  async saveTyping(): Promise<void> {
    if (!this.#typing) return;
    inBackground(this.#save(this.#typing));
    await Promise.allSettled([this.#queue]);
  }

  async #save(control: HTMLElement): Promise<void> {
    if (control === this.#typing) this.#typing = undefined;
    const value = enteredIn(control);
    markSent(control);
    await (value === undefined ? this.#redraw() : this.apply(this.#editFor(control.dataset.path ?? "", value)));
  }
}
