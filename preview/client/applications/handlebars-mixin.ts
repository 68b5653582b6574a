import { deepClone, type Plain } from "../../data/objects.ts";
import { parseHTML } from "../core/html.ts";
import { fail, refuseOptions } from "../core/strictness.ts";
import type { ApplicationV2, RenderOptions } from "./application.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  templates?: string[];
  /** Selectors within the part, where "" is the part itself. */
  scrollable?: string[];
  classes?: string[];
}

/** All that survives a redraw. What someone had typed does not. */
interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

const within = (part: HTMLElement, selector: string): Element | null =>
  selector ? part.querySelector(selector) : part;

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    protected _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    /** Every part is handed the same context object, so what one adds the next one sees. */
    protected _preparePartContext(partId: string, context: Plain, _options: RenderOptions): Promise<Plain> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    protected override async _renderHTML(context: Plain, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const parts = (options.parts ?? []).map((partId) => [partId, this.#descriptor(partId)] as const);
      await loadTemplates(parts.flatMap(([, { template, templates = [] }]) => [template, ...templates]));
      const rendered: Record<string, HTMLElement> = {};
      for (const [partId, { template, classes = [] }] of parts) {
        const markup = await renderTemplate(template, await this._preparePartContext(partId, context, options));
        const { children } = parseHTML(markup);
        if (children.length !== 1) fail(`${template} must yield exactly one root element, not ${children.length}`);
        const element = (rendered[partId] = children[0] as HTMLElement);
        element.dataset.applicationPart = partId;
        element.classList.add(...classes);
      }
      return rendered;
    }

    protected override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, element] of Object.entries(result as Record<string, HTMLElement>)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        if (prior) {
          const state: PartState = {};
          this._preSyncPartState(partId, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(partId, element, prior, state);
        } else {
          content.append(element);
        }
        this.#parts[partId] = element;
        this._attachPartListeners(partId, element, options);
      }
    }

    protected _preSyncPartState(partId: string, _next: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = (this.#descriptor(partId).scrollable ?? []).map((selector) => {
        const { scrollTop = 0, scrollLeft = 0 } = within(prior, selector) ?? {};
        return [selector, scrollTop, scrollLeft];
      });
    }

    protected _syncPartState(_partId: string, next: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) next.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) within(next, selector)?.scrollTo(left, top);
    }

    protected _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}

    protected override _onClose(options: Plain): void {
      super._onClose(options);
      this.#parts = {};
    }

    #descriptor(partId: string): Part {
      const part = this.#descriptors[partId] ?? fail(`${this.constructor.name} has no part "${partId}"`);
      refuseOptions("a part", part, ["root", "forms"]);
      return part;
    }
  };
}
