import { offerOnce, show } from "../../common/announcement.ts";
import { GMS_ONLY } from "../../common/audience.ts";
import type { Part } from "../../common/parts.ts";
import type { Play } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import type { RollTable } from "../../common/world.ts";
import { inNumerals } from "../card-names.ts";
import { faceOf, valueOf, type Drawn } from "../cards.ts";
import { draw } from "../decks.ts";
import { bandName, bandOf, type Band } from "./bands.ts";
import { gutter } from "./guttering.ts";
import { runHooks } from "./hooks.ts";
import { crawlIn, isListed, setListed } from "./state.ts";
import { crossingOf, readRow, requireMeatgrinder, rowFor } from "./tables.ts";

const TONES = { gutter: "mixed", curiosity: "good", travel: "mixed", encounter: "bad", rumour: "good" } as const;

export const readOut = defineSequel<{ key: string; text: string }>("tarot.readOut", (play, { key, text }) => {
  show(play, { type: "outcome", tone: "mixed", label: say("PRIMROSE.Crawl.Told"), text }, key);
});

/** One step's draws on the Meatgrinder. The cards and their rows are the GM's alone, and guttering is for all to see. */
export class Meatgrinder {
  /** Each row that has happened, as one line. */
  readonly happened: Text[] = [];
  readonly #play: Play;
  readonly #table: RollTable;
  readonly #named: string[];

  private constructor(play: Play, table: RollTable, named: string[]) {
    this.#play = play;
    this.#table = table;
    this.#named = named;
  }

  /** `named` lists cards from a real deck, with commas between. Any that it does not give are drawn here. */
  static async turn<Result>(
    play: Play,
    named: string,
    work: (grinder: Meatgrinder) => Promise<Result>,
  ): Promise<Result> {
    const names = named.split(/[,;](?!\s*rev)/i).filter((name) => name.trim());
    const result = await work(new Meatgrinder(play, await requireMeatgrinder(play), names));
    if (names.length) throw new Refusal("PRIMROSE.Crawl.Refused.TooManyCards", { cards: names.join(",").trim() });
    await runHooks((hook) => hook.drawn?.(play));
    return result;
  }

  /** One draw, which in a din is two cards. */
  async pull(label?: Text): Promise<number[]> {
    const play = this.#play;
    const cards: Drawn[] = [];
    for (let count = crawlIn(play.draft).dins.length ? 2 : 1; count > 0; count--) {
      const [named, except] = [this.#named.shift()?.trim(), cards.map(({ id }) => id)];
      cards.push(await draw(play, "major", { named, except, audience: GMS_ONLY }));
    }
    this.#showGM({ type: "cards", label, faces: cards.map(faceOf), modifiers: [] });
    return cards.map(({ id }) => valueOf(id));
  }

  isEncounter(value: number): boolean {
    return bandOf(value) === "encounter" && !this.#isCrossed(value);
  }

  /** Makes the rows of one draw happen, or with `only`, those of that band. Two gutterings count as one. */
  async resolve(values: number[], only?: Band): Promise<void> {
    const counted = values.filter((value) => !only || bandOf(value) === only);
    const guttering = counted.find((value) => bandOf(value) === "gutter");
    if (only && !counted.length) this.#showGM({ type: "text", text: say(`PRIMROSE.Crawl.Only.${only}`) });
    for (const value of counted) if (value === guttering || bandOf(value) !== "gutter") await this.#happen(value);
  }

  #isCrossed(value: number): boolean {
    return isListed(this.#play.draft, "crossed", crossingOf(this.#table, value));
  }

  #showGM(part: Part, key?: string): void {
    show(this.#play, { ...part, audience: GMS_ONLY }, key);
  }

  async #happen(value: number): Promise<void> {
    const [play, band, row] = [this.#play, bandOf(value), rowFor(this.#table, value)];
    const numeral = inNumerals(value);
    if (!row || this.#isCrossed(value)) {
      this.#showGM({
        type: "outcome",
        tone: "good",
        label: say("PRIMROSE.Crawl.Quiet"),
        text: say("PRIMROSE.Crawl.Used", { numeral }),
      });
      return;
    }
    const [key, text] = [play.newId(), await readRow(play, row)];
    this.happened.push(say("PRIMROSE.Crawl.Note.Row", { band: bandName(band), text }));
    if (band === "gutter") {
      show(play, { type: "outcome", tone: TONES[band], label: bandName(band), text: "" });
      this.#showGM({ type: "text", text }, key);
      gutter(play);
    } else {
      this.#showGM({ type: "outcome", tone: TONES[band], label: bandName(band), text }, key);
      setListed(play, "crossed", { id: crossingOf(this.#table, value) }, true);
    }
    const options = [{ id: "read", label: say("PRIMROSE.Crawl.ReadOut", { numeral }) }];
    if (text)
      offerOnce(play, {
        prompt: "",
        choosers: ["gm"],
        wants: "one",
        options,
        audience: GMS_ONLY,
        next: readOut.with({ key, text }),
      });
    await runHooks((hook) => hook.event?.(play, { value, row, text }));
  }
}
