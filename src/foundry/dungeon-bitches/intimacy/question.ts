import { say } from "../../../rules/common/text.ts";
import { INTIMACY_MODES } from "../../../rules/dungeon-bitches/intimacy/mode.ts";
import { dataOf, whileBusy } from "../../common/windows/controls.ts";
import { PrimroseWindow } from "../../common/windows/window.ts";
import { chooseMode } from "./setting.ts";

/** Asks the GM how the table wants these moves. Play goes on around it. */
export class IntimacyQuestion extends PrimroseWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-intimacy-question",
    window: { title: "PRIMROSE.Intimacy.Question.Title" },
    // Sheets open in the middle, so this keeps to the side.
    position: { width: 340, left: 120, top: 80 },
    actions: {
      choose(event: PointerEvent, control: HTMLElement): void {
        const mode = INTIMACY_MODES.find((candidate) => candidate === dataOf(control, "mode"));
        if (mode) whileBusy(event, control, () => chooseMode(mode));
      },
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/dungeon-bitches/intimacy-question.hbs" } };

  protected override primroseContext(): object {
    return {
      modes: INTIMACY_MODES.map((id) => ({
        id,
        label: say(`PRIMROSE.Intimacy.Mode.${id}`),
        hint: say(`PRIMROSE.Intimacy.Question.Hint.${id}`),
      })),
    };
  }
}
