import { checked } from "../../../rules/common/rulebook.ts";
import { say } from "../../../rules/common/text.ts";
import { attackInput } from "../../../rules/old-school/arms.ts";
import { attack } from "../../../rules/old-school/attack.ts";
import { attempt, attemptInput, isSecret } from "../../../rules/old-school/attempt.ts";
import { dropModifier } from "../../../rules/old-school/referee.ts";
import { cast, memorise, SPELL, study } from "../../../rules/old-school/spells.ts";
import { turnUndead } from "../../../rules/old-school/turning.ts";
import { itemDeeds } from "../../common/belongings.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import type { Deed } from "../../common/windows/actor-sheet.ts";
import { dataOf } from "../../common/windows/controls.ts";
import { openSheet } from "../../common/windows/open-sheet.ts";
import { inWords } from "../../common/words.ts";
import { foesOf, sendRoll, targetUuids } from "./sending.ts";
import { copySpell } from "./spell-context.ts";

const wantsOptions = (control: HTMLElement): boolean => "options" in control.dataset;

export const playDeeds: Record<string, Deed> = {
  async attempt(actor, control) {
    const [victim] = foesOf(actor);
    const input = checked(attemptInput, { kind: dataOf(control, "kind"), id: dataOf(control, "trial"), victim });
    if (wantsOptions(control)) return (await import("./roll-options.ts")).askAttempt(actor, input);
    return sendRoll(attempt, actor, input, isSecret(docOf(actor), input));
  },
  async attack(actor, control) {
    const way = dataOf(control, "way");
    const input = checked(attackInput, {
      with: dataOf(control, "with") || undefined,
      thrown: way === "thrown",
      targets: foesOf(actor),
    });
    if (wantsOptions(control)) return (await import("./roll-options.ts")).askAttack(actor, input);
    return sendRoll(attack, actor, input);
  },
  turnUndead: (actor) => sendRoll(turnUndead, actor, { targets: foesOf(actor) }),
  cast: (actor, control) => sendRoll(cast, actor, { spell: dataOf(control, "item-id"), targets: targetUuids() }),
  memorise: ({ uuid }, control) =>
    ledger().start(memorise, uuid, { spell: dataOf(control, "item-id"), by: "forget" in control.dataset ? -1 : 1 }),
  study: ({ uuid }) => ledger().start(study, uuid, {}),
  async addSpell(actor, control) {
    const system = { level: Number(dataOf(control, "level")) };
    const [item] = await actor.createEmbeddedDocuments("Item", [
      { name: inWords(say("PRIMROSE.Spell.New")), type: SPELL, system },
    ]);
    await openSheet(item);
  },
  async copySpell(actor) {
    const { pickItem } = await import("../../common/windows/pick-item.ts");
    const spell = await pickItem("PRIMROSE.Spell.Copy", [SPELL]);
    if (spell) await copySpell(actor, spell);
  },
  deleteItem: (actor, control) => itemDeeds.deleteItem(actor, control),
  addModifier: async (actor) => (await import("./modifier-prompt.ts")).askModifier(actor),
  dropModifier: ({ uuid }, control) => ledger().start(dropModifier, uuid, { id: dataOf(control, "entry") }),
};
