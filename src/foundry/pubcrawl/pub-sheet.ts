import { MAX_LINE } from "../../rules/common/input.ts";
import { append, removeRow } from "../../rules/common/path-edits.ts";
import { say } from "../../rules/common/text.ts";
import { SETBACKS, SIZES, tableAt, type Drink, type Pub, type Setback } from "../../rules/pubcrawl/pub.ts";
import { BAND } from "../../rules/pubcrawl/setbacks.ts";
import { campaign } from "../common/ledger/campaign.ts";
import { dataOf, whileBusy } from "../common/windows/controls.ts";
import { listenForDrops } from "../common/windows/drops.ts";
import { PathSheet } from "../common/windows/path-sheet.ts";
import { inWords, warn } from "../common/words.ts";
import { giveTable } from "./pub-tables.ts";
import { pubContext } from "./pub-context.ts";
import { PubModel } from "./pub-model.ts";

type Base = foundry.applications.sheets.ItemSheetV2;

const PASSAGES = ["description", "keeper", "regulars", "secret"] as const;

/** The world's tables are listed, for a GM who would rather not drag. */
async function tableContext(pub: Pub, setback: Setback): Promise<object> {
  const address = pub[setback];
  const table = await tableAt(campaign, address);
  const others = game.tables.filter(({ uuid }) => uuid !== address).map(({ uuid, name }) => ({ uuid, name }));
  const spares = Math.max(0, (table?.rows.length ?? 0) - BAND);
  return {
    setback,
    label: `PRIMROSE.Pub.Table.${setback}`,
    chosen: table && { address, name: table.name },
    others,
    hint: table ? say("PRIMROSE.Pub.Rows", { count: table.rows.length, spares }) : say("PRIMROSE.Pub.DropTable"),
  };
}

/** A form for the GM. Anyone else who can open a pub reads what the crawl window would tell her. */
export class PubSheet extends PathSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 600, height: 660 },
    actions: { addDrink: PubSheet.#addDrink, removeDrink: PubSheet.#removeDrink },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/pubcrawl/pub-sheet.hbs" } };

  static #addDrink(this: PubSheet, event: PointerEvent, control: HTMLElement): void {
    const drink: Drink = {
      id: foundry.utils.randomID(),
      name: inWords(say("PRIMROSE.Pub.NewDrink")),
      size: "tall",
      price: 2,
      note: "",
    };
    whileBusy(event, control, () => this.primroseEditing.apply(append("drinks", drink)));
  }

  static #removeDrink(this: PubSheet, event: PointerEvent, control: HTMLElement): void {
    whileBusy(event, control, () => this.primroseEditing.apply(removeRow(dataOf(control, "row"))));
  }

  protected override async primroseContext(): Promise<object> {
    const { system, name } = this.document;
    if (!(system instanceof PubModel)) return {};
    const pub = system.rules;
    if (!this.isEditable || !game.user.isGM) return { pub: pubContext(name, pub) };
    return {
      isForm: true,
      limit: MAX_LINE,
      passages: PASSAGES.map((path) => ({ path, label: `PRIMROSE.Pub.Passage.${path}`, text: pub[path] })),
      drinks: pub.drinks.map((drink) => ({
        ...drink,
        sizes: SIZES.map((id) => ({ id, label: `PRIMROSE.Pub.Size.${id}`, isChosen: id === drink.size })),
      })),
      tables: await Promise.all(SETBACKS.map((setback) => tableContext(pub, setback))),
    };
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    listenForDrops(this.element, async ({ uuid, target }) => {
      const setback = SETBACKS.find((each) => each === dataOf(target, "setback"));
      if (setback && this.isEditable) await giveTable(this.document, setback, uuid);
      else warn(say("PRIMROSE.Pub.DropWhere"));
    });
  }
}
