import { say } from "../../rules/common/text.ts";
import { addPub } from "../../rules/pubcrawl/map.ts";
import { CardElement } from "../common/cards/card-element.ts";
import { findTable } from "../common/table/table-model.ts";
import { startOnTable, theTable } from "../common/table/table.ts";
import { dataOf, isElement, pressedEach, whileBusy } from "../common/windows/controls.ts";
import { listenForDrops, type Dropped } from "../common/windows/drops.ts";
import { LiveWindow } from "../common/windows/live-window.ts";
import { oneWindow } from "../common/windows/one-window.ts";
import type { RenderContext, RenderOptions } from "../common/windows/window.ts";
import { warn } from "../common/words.ts";
import { cardsToShow, crawlContext } from "./crawl-context.ts";
import { DEEDS } from "./crawl-deeds.ts";
import { withinFrame } from "./map-drawing.ts";
import { askNewPub, askWhichTable, pubItem } from "./prompts.ts";

/** A table goes to the pub that it lands on. A pub is moved to where it lands on the map, or copied there. */
async function takeDrop({ type, uuid, target, event }: Dropped): Promise<unknown> {
  const [pub, map] = [pubItem(dataOf(target, "pub")), target.closest(".primrose-map")?.getBoundingClientRect()];
  if (type === "RollTable" && pub) return askWhichTable(pub, uuid);
  if (type !== "Item" || !map) {
    warn(say("PRIMROSE.Pubcrawl.Map.DropWhere"));
    return undefined;
  }
  const percent = (offset: number, size: number): number => Math.round((100 * offset) / size);
  const spot = withinFrame({
    x: percent(event.clientX - map.x, map.width),
    y: percent(event.clientY - map.y, map.height),
  });
  const mapped = findTable()?.items.find((item) => item.uuid === uuid);
  return mapped ? mapped.update({ system: spot }) : startOnTable(addPub, { from: uuid, ...spot });
}

function startDrag({ target, dataTransfer }: DragEvent): void {
  const pub = isElement(target) && target.matches(".primrose-map__pub") ? pubItem(dataOf(target, "pub")) : undefined;
  if (pub) dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", uuid: pub.uuid }));
}

/** The whole night in one window: the map, the crew, and the cards that are in play. */
class CrawlWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-pubcrawl",
    window: { title: "PRIMROSE.Pubcrawl.Title", resizable: true },
    position: { width: 1030, height: 660, left: 12 },
    actions: {
      ...pressedEach(DEEDS),
      choosePub: CrawlWindow.#choosePub,
      addPub: CrawlWindow.#addPub,
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/pubcrawl/crawl.hbs" } };

  #clicked = "";
  #cards = new Map<string, CardElement>();

  static #choosePub(this: CrawlWindow, _event: PointerEvent, control: HTMLElement): void {
    this.#clicked = dataOf(control, "pub");
    this.primroseRefresh();
  }

  static #addPub(this: CrawlWindow, event: PointerEvent, control: HTMLElement): void {
    whileBusy(event, control, async () => {
      this.#clicked = (await askNewPub((await theTable()).uuid)) ?? this.#clicked;
      this.primroseRefresh();
    });
  }

  protected override primroseContext(): object {
    return crawlContext(this.#clicked);
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    listenForDrops(this.element, takeDrop);
    this.element.addEventListener("dragstart", startDrag);
  }

  /** Cards redraw themselves, so their tray is left out of the window's own redrawing and filled here. */
  protected override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const tray = this.element.querySelector(".primrose-night__tray");
    const wanted = new Map<string, CardElement>();
    for (const id of cardsToShow()) {
      const message = game.messages.get(id);
      if (message?.isContentVisible) wanted.set(id, this.#cards.get(id) ?? (await CardElement.for(message)));
    }
    this.#cards = wanted;
    const cards = [...wanted.values()];
    const isInStep =
      tray?.children.length === cards.length && cards.every((card, index) => tray.children[index] === card);
    if (!isInStep) tray?.replaceChildren(...cards);
  }
}

export const openCrawl = oneWindow(() => new CrawlWindow());
