import { partialsLoaded } from "../templates.ts";
import { focusTrail, restoreFocus } from "./focus.ts";
import { morphParts } from "./morph.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Base = foundry.applications.api.ApplicationV2;
export type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;
export type RenderOptions = Parameters<Base["_prepareContext"]>[0];

/** The base of every window that is not a sheet. */
export class PrimroseWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    window: { contentClasses: ["primrose-frame"] },
  };

  /** The control from which the keyboard opened it, and what lay around that. */
  #openedFrom: HTMLElement[] = [];

  /** What the template reads. */
  protected primroseContext(): object {
    return {};
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    if (options.isFirstRender) {
      const screen = document.querySelector<HTMLElement>(".primrose:has(:focus-visible)");
      this.#openedFrom = screen ? focusTrail(screen) : [];
    }
    await partialsLoaded();
    return { ...(await super._prepareContext(options)), ...this.primroseContext() };
  }

  protected override _replaceHTML(
    drawn: Record<string, HTMLElement>,
    content: HTMLElement,
    options: Parameters<Base["_replaceHTML"]>[2],
  ): void {
    super._replaceHTML(morphParts(drawn, content, this.parts), content, options);
  }

  /** Without this, the next Tab would start from the top of the page. */
  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    if (!document.querySelector(":focus")) restoreFocus(this.#openedFrom);
  }
}
