import { MAX_LINE } from "../../rules/common/input.ts";
import { say } from "../../rules/common/text.ts";
import { BITCH, MAX_MODIFIER, statName, STATS } from "../../rules/dungeon-bitches/character.ts";
import { MOVE } from "../../rules/dungeon-bitches/move.ts";
import { BOND_USES, spendBond, usesBetween } from "../../rules/dungeon-bitches/spend-bond.ts";
import { publicName } from "../common/ledger/actors.ts";
import { ledger } from "../common/ledger/connection.ts";
import { itemData } from "../common/ledger/store.ts";
import { slugOf } from "../common/slugs.ts";
import { pickItem } from "../common/windows/pick-item.ts";
import { accepted, prompt } from "../common/windows/prompt.ts";
import { inWords } from "../common/words.ts";
import { characterIn } from "./bitch-model.ts";
import { MoveModel } from "./move-model.ts";

/** The small forms that a sheet opens. They load on first use. */

export function askSpend(holder: Actor.Implementation, other: Actor.Implementation): Promise<unknown> {
  const isFiction = (use: string): boolean => other.type !== BITCH || use === "heal" || use === "hurt";
  const uses = usesBetween(holder, other).filter((use) => use !== "offer");
  return prompt({
    title: inWords(say("PRIMROSE.Spend.PromptTitle", { other: publicName(other) })),
    template: "systems/primrose/templates/dungeon-bitches/spend-bond.hbs",
    context: () => ({
      other: publicName(other),
      isPlayed: other.type === BITCH,
      hasMoves: holder.type === BITCH,
      uses: uses.map((use) => ({ use, label: say(`PRIMROSE.Spend.Ahead.${use}`), isFiction: isFiction(use) })),
      maxLength: MAX_LINE,
    }),
    submit(entries) {
      const input = {
        on: other.uuid,
        use: entries.oneOf("use", BOND_USES) ?? "offer",
        request: entries.text("request"),
      };
      return accepted(ledger().start(spendBond, holder.uuid, input));
    },
  });
}

export function askModifier(actor: Actor.Implementation): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Modifier.Add",
    template: "systems/primrose/templates/dungeon-bitches/modifier.hbs",
    context: () => ({
      stats: STATS.map((id) => ({ id, label: statName(id) })),
      limits: { line: MAX_LINE, modifier: MAX_MODIFIER },
    }),
    async submit(entries) {
      const { forward = [], modifiers = [] } = characterIn(actor) ?? {};
      const entry = { id: foundry.utils.randomID(), value: entries.number("value"), reason: entries.text("reason") };
      const system =
        entries.text("reach") === "forward"
          ? { forward: [...forward, { ...entry, from: "" }] }
          : { modifiers: [...modifiers, { ...entry, stat: entries.oneOf("reach", STATS) ?? ("" as const) }] };
      await actor.update({ system });
      return true;
    },
  });
}

export function askInjury(actor: Actor.Implementation): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Injury.Add",
    template: "systems/primrose/templates/dungeon-bitches/injury.hbs",
    context: () => ({ maxLength: MAX_LINE }),
    async submit(entries) {
      const injury = { id: foundry.utils.randomID(), text: entries.text("text") };
      await actor.update({ system: { injuries: [...(characterIn(actor)?.injuries ?? []), injury] } });
      return true;
    },
  });
}

/** For mending a sheet by hand. A table may have left intimacy out, so its moves are not listed. */
export async function askMove(actor: Actor.Implementation): Promise<void> {
  const known = actor.items.filter(({ type }) => type === MOVE).map(slugOf);
  const isOffered = (item: Item.Implementation): boolean =>
    item.system instanceof MoveModel && item.system.kind !== "sex" && !known.includes(slugOf(item));
  const move = await pickItem("PRIMROSE.Move.Add", [MOVE], isOffered);
  if (!move) return;
  const { name, img, system } = itemData(move);
  await actor.createEmbeddedDocuments("Item", [{ name, img, type: MOVE, system }]);
}
