import { isArchived } from "../common/acquaintances.ts";
import { forOwners } from "../common/windows/actor-sheet.ts";
import { mayArchive, setArchived } from "./npc-model.ts";
import { PersonSheet } from "./person-sheet.ts";

function isHidden({ ownership }: Actor.Implementation): boolean {
  return !ownership.default;
}

export class NpcSheet extends PersonSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 480, height: 540 },
    actions: forOwners({
      async toggleHidden(actor) {
        const { NONE, LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
        await actor.update({ ownership: { default: isHidden(actor) ? LIMITED : NONE } });
      },
      toggleArchived: (actor) => setArchived(actor, !isArchived(actor)),
    }),
  };

  static override PARTS = { body: { template: "systems/primrose/templates/dungeon-bitches/npc-sheet.hbs" } };

  protected override primroseTabs(): string[] {
    return ["bonds", "belongings", "notes", "history"];
  }

  protected override async primroseContext(): Promise<object> {
    const actor = this.document;
    return {
      ...(await super.primroseContext()),
      mayHide: game.user.isGM && !actor.isToken,
      isHidden: isHidden(actor),
      mayArchive: mayArchive(actor),
      isArchived: isArchived(actor),
    };
  }
}
