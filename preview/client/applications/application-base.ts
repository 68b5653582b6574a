/** The life of an application: its options, its element, and the order in which it renders and closes. */
import type { Plain } from "../../data/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { label } from "../core/i18n.ts";
import { notifyText } from "../core/notifications.ts";
import { expectSuper, fail, guardClass, markSuper, report } from "../core/strictness.ts";
import { Frame, place, raise } from "./frame.ts";
import { classChain, inheritedOptions, type ApplicationOptions, type HeaderControl, type Position } from "./options.ts";

export interface RenderOptions extends Plain {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  parts?: string[];
}

const RENDER_STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** The open applications, by id. */
export const instances = new Map<string, ApplicationBase>();

let lastUniqueId = 0;

export class ApplicationBase {
  static RENDER_STATES = RENDER_STATES;

  readonly options: Readonly<ApplicationOptions>;
  readonly position: Position;
  #state = RENDER_STATES.NONE;
  #element: HTMLElement | null = null;
  #frame: Frame | undefined;
  /** Renders and closes take turns. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Plain = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return label(this.options.window.title);
  }

  /** Null until the first render and after closing, whatever its type says. That is so in Foundry too. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get window(): { header?: HTMLElement; content?: HTMLElement } {
    return { header: this.#frame?.header, content: this.#frame?.content };
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get state(): number {
    return this.#state;
  }

  /** False while a render is under way, even if the window is open. */
  get rendered(): boolean {
    return this.#state === RENDER_STATES.RENDERED;
  }

  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    return this.#inTurn(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: Plain = {}): Promise<this> {
    return this.#inTurn(() => this.#close(options));
  }

  setPosition(position: Position = {}): Position {
    if (!this.options.window.positioned) return this.position;
    if (!this.#element) fail(`${this.constructor.name}#setPosition needs a rendered application`);
    return Object.assign(this.position, place(this.#element, { ...this.position, ...position }));
  }

  bringToFront(): void {
    if (!this.#element) fail(`${this.constructor.name}#bringToFront needs a rendered application`);
    if (this.options.window.positioned) raise(this.#element);
  }

  protected _initializeApplicationOptions(options: Plain): ApplicationOptions {
    return { ...inheritedOptions(this, options), uniqueId: String(++lastUniqueId) };
  }

  /** Refuses by returning `false`, or by throwing what the user should be told. */
  protected _canRender(_options: RenderOptions): unknown {
    return true;
  }

  protected _configureRenderOptions(options: RenderOptions): void {
    options.isFirstRender = !this.#element;
  }

  protected _prepareContext(_options: RenderOptions): Promise<Plain> {
    markSuper(this, "_prepareContext");
    return Promise.resolve({});
  }

  protected _renderHTML(_context: Plain, _options: RenderOptions): Promise<unknown> {
    fail(`${this.constructor.name} must implement _renderHTML, or use HandlebarsApplicationMixin`);
  }

  protected _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    fail(`${this.constructor.name} must implement _replaceHTML, or use HandlebarsApplicationMixin`);
  }

  protected _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  protected _insertElement(element: HTMLElement): void {
    document.body.append(element);
  }

  protected _attachFrameListeners(): void {}

  protected async _preFirstRender(_context: Plain, _options: RenderOptions): Promise<void> {}

  protected async _preRender(_context: Plain, _options: RenderOptions): Promise<void> {}

  protected async _onFirstRender(_context: Plain, _options: RenderOptions): Promise<void> {}

  protected _onRender(_context: Plain, _options: RenderOptions): Promise<void> {
    markSuper(this, "_onRender");
    return Promise.resolve();
  }

  protected async _postRender(_context: Plain, _options: RenderOptions): Promise<void> {}

  protected async _preClose(_options: Plain): Promise<void> {}

  protected _onClose(_options: Plain): void {}

  #inTurn(task: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {
      this.#state = this.#element ? RENDER_STATES.RENDERED : RENDER_STATES.ERROR;
    });
    return done.then(() => this);
  }

  async #render(options: RenderOptions): Promise<void> {
    if ((!this.#element && !options.force) || !this.#mayRender(options)) return;
    const isFirst = !this.#element;
    const superChecks = [expectSuper(this, "_prepareContext"), expectSuper(this, "_onRender")];
    this.#state = RENDER_STATES.RENDERING;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirst) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#show(await this._renderHTML(context, options), options);

    this.#state = RENDER_STATES.RENDERED;
    if (isFirst) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    for (const check of superChecks) check();
    for (const { name } of classChain(this)) Hooks.callAll(`render${name}`, this, this.element, context, options);
    await this._postRender(context, options);
  }

  #mayRender(options: RenderOptions): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      notifyText("warn", (error as Error).message);
      return false;
    }
  }

  #show(result: unknown, options: RenderOptions): void {
    const isFirst = !this.#element;
    const element = (this.#element ??= this.#buildElement());
    this._replaceHTML(result, this.#frame?.content ?? element, options);
    const isShown = ({ visible = true }: HeaderControl): boolean =>
      typeof visible === "function" ? visible.call(this) : visible;
    this.#frame?.drawHeader(this.title, this._getHeaderControls().filter(isShown));
    if (isFirst) {
      if (instances.has(this.id)) report(`Two open applications have the id "${this.id}"`);
      instances.set(this.id, this);
      this._attachFrameListeners();
      this._insertElement(element);
    }
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
  }

  #buildElement(): HTMLElement {
    const { tag, classes, window } = this.options;
    const element = Object.assign(document.createElement(tag), { id: this.id });
    element.classList.add(...(window.frame ? ["application"] : []), ...classes);
    if (window.frame) this.#frame = new Frame(element, window, (position) => this.setPosition(position));
    else element.dataset.frameless = "";
    return element;
  }

  async #close(options: Plain): Promise<void> {
    if (!this.#element) return;
    await this._preClose(options);
    // Removing a focused input can fire its change event, whose handlers still need the element.
    this.#state = RENDER_STATES.CLOSING;
    this.#element.remove();
    [this.#element, this.#frame, this.#state] = [null, undefined, RENDER_STATES.CLOSED];
    instances.delete(this.id);
    this._onClose(options);
    for (const { name } of classChain(this)) Hooks.callAll(`close${name}`, this);
  }
}

guardClass(ApplicationBase);
