import { listenToDraw } from "../ledger/news.ts";
import { inBackground } from "../words.ts";
import { activateLinksByKey } from "./controls.ts";
import { PrimroseWindow, type RenderContext, type RenderOptions } from "./window.ts";

/** A window that follows the world, and redraws only when what it shows has changed. Its context must be JSON. */
export class LiveWindow extends PrimroseWindow {
  #shown = "";
  #stopListening: (() => void) | undefined;

  /** One that shows no request, plan or card may ignore their coming and going. */
  protected readonly primroseShowsPaperwork: boolean = true;

  /** For changes of which Foundry's hooks do not tell. It does nothing while the window is closed. */
  primroseRefresh(): void {
    if (this.#stopListening && JSON.stringify(this.primroseContext()) !== this.#shown) inBackground(this.render());
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const context = await super._prepareContext(options);
    this.#shown = JSON.stringify(this.primroseContext());
    return context;
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    activateLinksByKey(this.element);
    this.#stopListening = listenToDraw(({ isPaperwork }) => {
      if (!isPaperwork || this.primroseShowsPaperwork) this.primroseRefresh();
    });
    // The world may have moved on while the template was loading.
    this.primroseRefresh();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#stopListening?.();
    this.#stopListening = undefined;
  }
}
