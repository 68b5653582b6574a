import { MAX_SIDES } from "../../../rules/common/formula.ts";
import { say } from "../../../rules/common/text.ts";
import { MONSTER } from "../../../rules/old-school/monster.ts";
import { uuidIn } from "../../../rules/seas/library.ts";
import { MAX_CHECKS, OUTCOMES, PERILS, TIMES, type Sea, type SeaCheck } from "../../../rules/seas/sea.ts";
import { shippedActors, shippedTables } from "../../common/shipped.ts";
import { named, type Choices } from "../../common/windows/form-controls.ts";
import { Form } from "../form.ts";
import { everyGood } from "../shelf.ts";

const NOTHING = { id: "", label: say("PRIMROSE.SeaForm.Nothing") };

type Subjects = Record<"table" | "good" | "monsters", Choices>;

/** A shipped table goes by its slug, so that a copy which the GM imports later takes its place. */
export async function subjectsOnOffer(): Promise<Subjects> {
  const [tables, actors] = await Promise.all([shippedTables(), shippedActors()]);
  const byUuid = ({ uuid, name }: { uuid: string; name: string }): Choices[number] => ({ id: uuid, label: name });
  const packed = (name: string): Choices[number]["label"] => say("PRIMROSE.SeaForm.Shipped", { name });
  return {
    table: [
      ...game.tables.map(byUuid),
      ...tables.map(({ uuid, name, flags }) => ({ id: flags.primrose?.slug ?? uuid, label: packed(name) })),
    ],
    good: (await everyGood()).map(({ name, system }) => ({ id: system.slug, label: name })),
    monsters: [
      ...game.actors.filter(({ type }) => type === MONSTER).map(byUuid),
      ...actors.filter(({ type }) => type === MONSTER).map(({ uuid, name }) => ({ id: uuid, label: packed(name) })),
    ],
  };
}

function checkForm(sea: Sea, subjects: Subjects, check: SeaCheck, index: number): object {
  const row = `checks.${String(index)}`;
  const form = new Form(check, "PRIMROSE.SeaForm.Check.", `${row}.`);
  const { id, name, outcome, subject } = check;
  const outcomes = OUTCOMES.filter((each) => each !== "peril" || sea.peril || outcome === each);
  const choices = outcome === "text" || outcome === "peril" ? undefined : [NOTHING, ...subjects[outcome]];
  const controls = [
    form.words("name"),
    form.select("when", named(TIMES, "PRIMROSE.SeaForm.When.")),
    form.number("chance", 1, MAX_SIDES),
    form.number("sides", 1, MAX_SIDES),
    form.number("searchSides", 0, MAX_SIDES),
    form.select("outcome", named(outcomes, "PRIMROSE.SeaForm.Outcome.")),
    !!choices && form.select("subject", choices, uuidIn(subject) ?? subject),
    (outcome === "good" || outcome === "monsters") && form.dice("number"),
    form.words("text"),
    ...["needsSearch", "cumulative", "secret", "halts"].map((field) => form.tick(field)),
  ];
  return { id, row, name, controls };
}

export function seaForm(sea: Sea, subjects: Subjects): object {
  const form = new Form(sea, "PRIMROSE.SeaForm.Field.");
  const { table } = sea.fishing;
  return {
    waters: [
      form.words("epithet"),
      form.words("picture"),
      form.fraction("healing", 0.25, 10),
      form.select("peril", named(PERILS, "PRIMROSE.SeaForm.Peril.")),
    ],
    fishing: [
      form.fraction("fishing.factor", 0, 10),
      form.select("fishing.table", [NOTHING, ...subjects.table], uuidIn(table) ?? table),
      !table && form.select("fishing.good", [{ id: "", label: say("PRIMROSE.Crew.Ordinary") }, ...subjects.good]),
    ],
    goods: sea.goods.map((slug, index) => ({
      row: `goods.${String(index)}`,
      name: subjects.good.find(({ id }) => id === slug)?.label ?? say("PRIMROSE.SeaForm.Gone"),
    })),
    addable: subjects.good.filter(({ id }) => !sea.goods.includes(id)),
    checks: sea.checks.map((check, index) => checkForm(sea, subjects, check, index)),
    isFull: sea.checks.length >= MAX_CHECKS,
    maxChecks: MAX_CHECKS,
  };
}
