import type { Answer, Field } from "../../../rules/common/choice.ts";
import { MAX_LINE } from "../../../rules/common/input.ts";
import { say } from "../../../rules/common/text.ts";
import { distinct, type Doc, type Ref } from "../../../rules/common/world.ts";
import { lastingOf } from "../../../rules/dungeon-bitches/lasting.ts";
import { findMove, traitsOf } from "../../../rules/dungeon-bitches/move.ts";
import { POWERS, usePower } from "../../../rules/dungeon-bitches/powers/use.ts";
import { acquaintances } from "../../common/acquaintances.ts";
import { selectedRollMode } from "../../common/compat.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import { accepted, prompt, type Entries } from "../../common/windows/prompt.ts";
import { inWords } from "../../common/words.ts";

/** An actor is picked from a list. A token reaches even someone who is out of sight. */
function drawable(doc: Doc, field: Field, isRequired: boolean): object {
  const shared = { name: field.id, maxLength: MAX_LINE, isRequired };
  if (field.type !== "actor") return { ...field, ...shared };
  const people = distinct<Ref>([...acquaintances(), ...lastingOf(doc, "token").filter(({ uuid }) => actorAt(uuid))]);
  const options = people
    .filter(({ uuid }) => !field.except.includes(uuid))
    .map(({ uuid, name }) => ({ id: uuid, label: name }));
  const blank = { id: "", label: say(isRequired ? "PRIMROSE.Pick.Button" : "PRIMROSE.Roll.NoTarget") };
  return { ...field, ...shared, type: "select", options: [blank, ...options], initial: "" };
}

function entered(fields: Field[], entries: Entries): Answer["values"] {
  return Object.fromEntries(
    fields.map(({ id, type }) => [id, type === "checkbox" ? entries.has(id) : entries.text(id)]),
  );
}

/** Uses a power, asking first for whatever it needs beyond `given`. */
export function invokePower(
  actor: Actor.Implementation,
  id: string,
  given: Answer["values"] = {},
  title?: string,
): Promise<unknown> {
  const doc = docOf(actor);
  const power = POWERS.find((known) => known.id === id);
  const { fields: all = [], requires = [] } = power?.form?.(doc) ?? {};
  const fields = all.filter((field) => !(field.id in given));
  const send = (values: Answer["values"]): Promise<true | undefined> =>
    accepted(
      ledger().start(
        usePower,
        actor.uuid,
        { power: id, values: { ...given, ...values } },
        { mode: selectedRollMode() },
      ),
    );
  const move = power && findMove(doc, power.move);
  if (!fields.length || !move) return send({});
  return prompt({
    title: inWords(say("PRIMROSE.Roll.OptionsTitle", { name: doc.name, move: title ?? move.name })),
    template: "systems/primrose/templates/dungeon-bitches/power.hbs",
    context: () => ({
      trigger: traitsOf(move).trigger,
      fields: fields.map((field) => drawable(doc, field, requires.includes(field.id))),
      submit: say(`PRIMROSE.Power.${id}.Do`),
    }),
    submit: (entries) => send(entered(fields, entries)),
  });
}
