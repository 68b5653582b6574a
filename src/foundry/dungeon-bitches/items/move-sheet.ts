import { statName, STATS } from "../../../rules/dungeon-bitches/character.ts";
import { optionsOf, TARGETING } from "../../../rules/dungeon-bitches/move.ts";
import { TIERS } from "../../../rules/dungeon-bitches/odds.ts";
import { tierName, TONES } from "../../../rules/dungeon-bitches/roll-card.ts";
import { say } from "../../../rules/common/text.ts";
import { PrimroseItemSheet } from "../../common/windows/item-sheet.ts";
import { prose } from "../../common/windows/sheet-saving.ts";
import { MoveModel } from "../move-model.ts";

export class MoveSheet extends PrimroseItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 500, height: 620 } };
  static override PARTS = { body: { template: "systems/primrose/templates/dungeon-bitches/move-sheet.hbs" } };

  protected override async primroseContext(): Promise<object> {
    const { system } = this.document;
    if (!(system instanceof MoveModel)) return {};
    const { move } = system;
    // A list is spelt out once, under the first outcome that uses it.
    const listed = new Set<string>();
    return {
      // A move on a sheet is there to be read. Rewriting the rules is for the GM.
      isRewritable: this.isEditable && game.user.isGM,
      stat: statName(move.stat),
      stats: STATS.map((id) => ({ id, label: statName(id), isChosen: id === move.stat })),
      targets: TARGETING.map((id) => ({
        id,
        label: say(`PRIMROSE.Move.Targeting.${id}`),
        isChosen: id === move.target,
      })),
      outcomes: TIERS.map((tier) => ({
        tier,
        tone: TONES[tier],
        label: tierName(tier),
        range: say(`PRIMROSE.TierRange.${tier}`),
        text: move.outcomes[tier].text,
        options: move.outcomes[tier].choices.flatMap((choice) => {
          if (listed.has(choice.list)) return [];
          listed.add(choice.list);
          return optionsOf(move, choice);
        }),
      })),
      description: await prose(this.document, "description", system.description, this.isEditable && game.user.isGM),
    };
  }
}
