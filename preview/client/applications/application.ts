/** How an application answers its user: actions, tabs and its form. */
import type { Plain } from "../../data/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { fail, report } from "../core/strictness.ts";
import { ApplicationBase, type RenderOptions } from "./application-base.ts";
import { FormDataExtended } from "./form-data.ts";
import { checkMarkup, checkMembers } from "./markup-checks.ts";
import { BASE_OPTIONS, type FormOptions } from "./options.ts";
import { describeTabs, showTab, type TabGroup } from "./tabs.ts";

export type { RenderOptions };

export class ApplicationV2 extends ApplicationBase {
  static DEFAULT_OPTIONS: Plain = BASE_OPTIONS;
  static TABS: Record<string, TabGroup> = {};

  /** The active tab of each group. */
  tabGroups: Record<string, string | null> = {};

  get form(): HTMLFormElement | null {
    return [this.element, this.window.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  changeTab(tab: string, group: string): void {
    showTab(this.element, group, tab);
    this.tabGroups[group] = tab;
  }

  async submit(options: Plain = {}): Promise<unknown> {
    const { handler } = this.options.form;
    if (!handler || !this.form) fail(`${this.constructor.name} has no form to submit`);
    return await handler.call(this, new Event("submit"), this.form, new FormDataExtended(this.form), options);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Plain> {
    const context = await super._prepareContext(options);
    const [onlyGroup, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return onlyGroup && others.length === 0 ? { ...context, tabs: this._prepareTabs(onlyGroup) } : context;
  }

  protected _getTabsConfig(group: string): TabGroup | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  protected _prepareTabs(group: string): Record<string, object> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(group, config, (this.tabGroups[group] ??= config.initial ?? null));
  }

  protected override async _onRender(context: Plain, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (options.isFirstRender) checkMembers(this);
    const takesAny = this._onClickAction !== ApplicationV2.prototype._onClickAction;
    const handles = (action: string): boolean =>
      takesAny || ["tab", "close"].includes(action) || action in this.options.actions;
    checkMarkup(this, this.window.content ?? this.element, handles);
  }

  protected override _insertElement(element: HTMLElement): void {
    super._insertElement(element);
    if (this.hasFrame && !element.contains(document.activeElement)) {
      (element.querySelector<HTMLElement>("[autofocus]") ?? element).focus();
    }
  }

  protected override _attachFrameListeners(): void {
    const { element, form } = this;
    for (const type of ["click", "auxclick"] as const) element.addEventListener(type, (event) => this.#onClick(event));
    element.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.hasFrame && !event.defaultPrevented) void this.close();
    });
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  /** Gets the clicks that `options.actions` does not name. */
  protected _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    report(`${this.constructor.name} has no handler for data-action="${target.dataset.action ?? ""}"`);
  }

  protected _onChangeForm(formOptions: FormOptions, event: Event): void {
    if (formOptions.submitOnChange) void this._onSubmitForm(formOptions, event);
  }

  protected async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      Hooks.onError(`submitting ${this.constructor.name}`, error, { notify: "error" });
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    const { handler, buttons = [0] } = typeof entry === "object" ? entry : { handler: entry };
    if (!buttons.includes(event.button)) return;

    // Foundry's own two come first, so a system's action of the same name never runs.
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (handler) handler.call(this, event, target);
    else this._onClickAction(event, target);
  }
}
