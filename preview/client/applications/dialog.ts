import type { Plain } from "../../data/objects.ts";
import { cleanHTML, escapeHTML, parseHTML } from "../core/html.ts";
import { coreText, label } from "../core/i18n.ts";
import { fail } from "../core/strictness.ts";
import { ApplicationV2, type RenderOptions } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

export interface DialogOptions extends Plain {
  /** A string is sanitised. Of an element only the markup is used, so its listeners are lost. */
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  modal?: boolean;
  rejectClose?: boolean;
  ok?: Partial<DialogButton>;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
  render?: (event: Event, dialog: DialogV2) => void;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Plain = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog" };

  /** Resolves to the chosen button's result, or to `null` if the dialog is dismissed. */
  static wait(options: DialogOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...options,
        async submit(result: unknown, self: DialogV2) {
          await options.submit?.(result, self);
          resolve(result);
        },
        close(event: Event, self: DialogV2) {
          const result = options.close?.(event, self);
          if (options.rejectClose) reject(new Error("The dialog was dismissed without a choice"));
          else resolve(result ?? null);
        },
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: coreText("Yes"), icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: coreText("No"), icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const accept = { action: "ok", label: coreText("Confirm"), icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...options, buttons: [accept, ...buttons] });
  }

  /** Resolves to the form's values, flat. */
  static input(options: DialogOptions = {}): Promise<unknown> {
    const callback: DialogButton["callback"] = (_event, { form }) => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...options.ok } });
  }

  get #config(): DialogOptions {
    return this.options;
  }

  protected override _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.#config;
    if (buttons.length === 0) fail("A dialog needs at least one button");
    const markup = typeof content === "string" ? cleanHTML(content, "a dialog") : content.innerHTML;
    const holder = parseHTML(`
      <form class="dialog-form standard-form" autocomplete="off" novalidate>
        <div class="dialog-content standard-form">${markup}</div>
        <footer class="form-footer">${buttons.map(drawButton).join("")}</footer>
      </form>`);
    holder.firstElementChild?.addEventListener("submit", (event) => void this.#choose(event as SubmitEvent));
    return Promise.resolve(holder);
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...(result as HTMLElement).children);
  }

  protected override _insertElement(element: HTMLElement): void {
    super._insertElement(element);
    const dialog = element as HTMLDialogElement;
    dialog.addEventListener("close", () => void this.close());
    if (this.#config.modal) dialog.showModal();
    else dialog.show();
  }

  protected override async _onRender(context: Plain, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#config.render?.(new Event("render"), this);
  }

  /** A click on one of the dialog's own buttons goes on to submit the form. */
  protected override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (!this.#buttonFor(target)) super._onClickAction(event, target);
  }

  protected override _onClose(options: Plain): void {
    super._onClose(options);
    this.#config.close?.(new Event("close"), this);
  }

  #buttonFor(element: HTMLElement | null): DialogButton | undefined {
    return this.#config.buttons?.find(({ action }) => action === element?.dataset.action);
  }

  async #choose(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const button = this.#buttonFor(event.submitter);
    const result = await button?.callback?.(event, event.submitter as HTMLButtonElement, this);
    await this.#config.submit?.(result ?? button?.action, this);
    await this.close({ submitted: true });
  }
}

function drawButton(button: DialogButton): string {
  const icon = button.icon ? `<i class="${escapeHTML(button.icon)}" aria-hidden="true"></i>` : "";
  const flags = [button.default && "autofocus", button.disabled && "disabled"].filter(Boolean).join(" ");
  const attributes = `data-action="${escapeHTML(button.action)}" class="${escapeHTML(button.class ?? "")}" ${flags}`;
  return `<button type="submit" ${attributes}>${icon}<span>${escapeHTML(label(button.label))}</span></button>`;
}
