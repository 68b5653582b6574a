import { timeInWords } from "../../../rules/common/clock.ts";
import type { Startable } from "../../../rules/common/rulebook.ts";
import { listOf } from "../../../rules/common/text.ts";
import { chooseTable, crossRow, markDin, restock, setWatch } from "../../../rules/tarot/crawl/arranging.ts";
import { camp } from "../../../rules/tarot/crawl/camp.ts";
import { city } from "../../../rules/tarot/crawl/city.ts";
import { crawlOn, PACES } from "../../../rules/tarot/crawl/crawling.ts";
import { crawlIn, crowdIn, crowdName, WATCH_LENGTHS } from "../../../rules/tarot/crawl/state.ts";
import { findTable, TABLE_USES } from "../../../rules/tarot/crawl/tables.ts";
import { bringHawkers, dismissHawkers, hearOffer } from "../../../rules/tarot/plagues/hawkers.ts";
import { campaign } from "../../common/ledger/campaign.ts";
import { store } from "../../common/ledger/store.ts";
import { tableEdits } from "../../common/table-options.ts";
import { startOnTable } from "../../common/table/table.ts";
import { dataOf, isElement, isPressed, pressed } from "../../common/windows/controls.ts";
import { listenForDrops } from "../../common/windows/drops.ts";
import { LiveWindow } from "../../common/windows/live-window.ts";
import { oneWindow } from "../../common/windows/one-window.ts";
import { accepted } from "../../common/windows/prompt.ts";
import type { RenderContext, RenderOptions } from "../../common/windows/window.ts";
import { inBackground } from "../../common/words.ts";
import { grinderContext, type Found } from "./grinder-context.ts";
import { guildContext } from "./guild-context.ts";

/** Always public, whatever the roll mode: the rules keep the GM's part of each card to her. */
async function send<Input>(procedure: Startable<Input>, input: NoInfer<Input>): Promise<true | undefined> {
  return accepted(startOnTable(procedure, input));
}

function fieldNear(control: HTMLElement, name: string): HTMLInputElement | null | undefined {
  return control.closest(".primrose-crawl")?.querySelector<HTMLInputElement>(`input[name="${name}"]`);
}

async function drawOn(control: HTMLElement): Promise<void> {
  const named = fieldNear(control, "cards");
  const pace = PACES.find((each) => each === dataOf(control, "pace"));
  if ((await send(crawlOn, { pace, cards: named?.value })) && named) named.value = "";
}

function choose(aimedAt: HTMLElement, table: string): Promise<unknown> {
  return send(chooseTable, { use: TABLE_USES.find((use) => use === dataOf(aimedAt, "use")) ?? "meatgrinder", table });
}

class CrawlWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-crawl",
    window: { title: "PRIMROSE.Crawl.Window" },
    actions: {
      crawlOn: pressed(drawOn),
      camp: pressed(() => send(camp, {})),
      city: pressed((control) => send(city, { taxed: fieldNear(control, "taxed")?.checked })),
      restock: pressed(() => send(restock, {})),
      din: pressed(() => send(markDin, { isOn: !crawlIn(store).dins.length })),
      bringHawkers: pressed(() => send(bringHawkers, {})),
      hearOffer: pressed(() => send(hearOffer, {})),
      dismissHawkers: pressed(() => send(dismissHawkers, {})),
      cross: pressed((control) =>
        send(crossRow, { value: Number(dataOf(control, "value")), crossed: !isPressed(control) }),
      ),
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/tarot/crawl/crawl.hbs" } };

  /** A shipped table is read from its compendium, which takes time, so it is kept from the last drawing. */
  #found: Found = {};

  protected override primroseContext(): object {
    const { dins } = crawlIn(store);
    const crowd = crowdIn(store);
    const sources = dins.map(({ name }) => name).filter(Boolean);
    return {
      time: timeInWords(store.time),
      guild: guildContext(),
      crowd: crowd && crowdName(crowd),
      din: dins.length ? { sources: sources.length ? listOf(sources) : "" } : undefined,
      grinder: game.user.isGM ? { ...grinderContext(this.#found), edits: tableEdits() } : undefined,
    };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    if (game.user.isGM) this.#found = await findTable(campaign, store, "meatgrinder");
    return super._prepareContext(options);
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    if (!game.user.isGM) return;
    this.element.addEventListener("change", ({ target }) => {
      const select = isElement(target) ? target.closest("select") : null;
      if (select) inBackground(this.#onSelect(select));
    });
    listenForDrops(this.element, async ({ type, uuid, target }) => {
      if (type === "RollTable") await choose(target, uuid);
    });
  }

  /** A refused choice changes nothing, so the list is put back by a redraw of its own. */
  async #onSelect(select: HTMLSelectElement): Promise<void> {
    const minutes = WATCH_LENGTHS.find((length) => String(length) === select.value);
    await (minutes ? send(setWatch, { minutes }) : choose(select, select.value));
    await this.render();
  }
}

export const openCrawl = oneWindow(() => new CrawlWindow({ position: { width: game.user.isGM ? 720 : 440 } }));
