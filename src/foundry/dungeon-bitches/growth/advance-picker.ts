import { say } from "../../../rules/common/text.ts";
import { advanceLock, takeAdvance } from "../../../rules/dungeon-bitches/advances.ts";
import { ADVANCES } from "../../../rules/dungeon-bitches/character.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { accepted, prompt } from "../../common/windows/prompt.ts";
import { characterIn } from "../bitch-model.ts";

export function askAdvance(actor: Actor.Implementation): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Advance.Take",
    template: "systems/primrose/templates/dungeon-bitches/advance.hbs",
    context() {
      const character = characterIn(actor);
      const advances = ADVANCES.map((kind) => ({
        kind,
        label: say(`PRIMROSE.Advance.Kind.${kind}`),
        lock: character && advanceLock(character, kind),
      }));
      return { advances };
    },
    submit(entries) {
      const kind = entries.oneOf("kind", ADVANCES);
      return kind && accepted(ledger().start(takeAdvance, actor.uuid, { kind }));
    },
  });
}
