import { endLasting } from "../../../rules/dungeon-bitches/powers/use.ts";
import { itemAt } from "../../common/belongings.ts";
import { ledger } from "../../common/ledger/connection.ts";
import type { Deed } from "../../common/windows/actor-sheet.ts";
import { dataOf } from "../../common/windows/controls.ts";
import { openBuilder, openSpellPicker } from "../growth/openers.ts";
import { proposeScene } from "../intimacy/register.ts";

export const powerDeeds = {
  usePower: async (actor, control) => (await import("./prompt.ts")).invokePower(actor, dataOf(control, "power")),
  async castSpell(actor, control) {
    const spell = itemAt(actor, control);
    if (spell) await (await import("./prompt.ts")).invokePower(actor, "cast", { spell: spell.id ?? "" }, spell.name);
  },
  endLasting: (actor, control) => ledger().start(endLasting, actor.uuid, { id: dataOf(control, "entry") }),
  chooseSpells: (actor) => openSpellPicker(actor),
  build: (actor) => openBuilder(actor),
  proposeScene: (actor) => proposeScene(actor),
} satisfies Record<string, Deed>;
