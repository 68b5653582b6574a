import { say } from "../../../rules/common/text.ts";
import { DURATIONS } from "../../../rules/dungeon-bitches/spell.ts";
import { SpellModel } from "../spell-model.ts";
import { entries, lines, select, tick } from "./form.ts";
import { HomebrewSheet } from "./homebrew-sheet.ts";

export class SpellSheet extends HomebrewSheet {
  static override DEFAULT_OPTIONS = { position: { width: 500, height: 480 } };
  static override PARTS = { body: { template: "systems/primrose/templates/dungeon-bitches/items/spell-sheet.hbs" } };

  /** A spell that she researched is hers to write up. */
  protected override get primroseMayEdit(): boolean {
    const { system } = this.document;
    return super.primroseMayEdit || (this.isEditable && system instanceof SpellModel && system.researched);
  }

  protected override async primroseContext(): Promise<object> {
    const shared = await super.primroseContext();
    const { system } = this.document;
    if (!(system instanceof SpellModel)) return shared;
    const { summary, duration, ensnares, researched } = system;
    const ensnaresLabel = say("PRIMROSE.Homebrew.Spell.Ensnares");
    const durations = entries("PRIMROSE.Homebrew.Lasts.", DURATIONS);
    return {
      ...shared,
      tags: [
        say(`PRIMROSE.Homebrew.Lasts.${duration}`),
        ...(ensnares ? [ensnaresLabel] : []),
        ...(researched ? [say("PRIMROSE.Homebrew.Spell.Researched")] : []),
      ],
      summary: lines("summary", say("PRIMROSE.Homebrew.Spell.Summary"), summary),
      traits: [
        select("duration", say("PRIMROSE.Homebrew.Spell.Duration"), duration, durations),
        tick("ensnares", ensnaresLabel, ensnares),
      ],
      problems: summary ? [] : [say("PRIMROSE.Homebrew.Spell.NoSummary")],
    };
  }
}
