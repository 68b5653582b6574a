import { PrimroseActorSheet } from "../windows/actor-sheet.ts";

/** The history of what belongs to no character. */
export class TableSheet extends PrimroseActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 460, height: 480 } };

  static override PARTS = { body: { template: "systems/primrose/templates/common/table-sheet.hbs" } };
}
