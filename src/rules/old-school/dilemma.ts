import { rollFormula } from "../common/formula.ts";
import { afflict, afflictionsOf, mortalOf, viewOf } from "../common/hazards.ts";
import { sendIntent, type Cause } from "../common/intents.ts";
import type { Play } from "../common/play.ts";
import { defineSequel } from "../common/rulebook.ts";
import { say } from "../common/text.ts";
import { refTo, type Doc } from "../common/world.ts";
import { shrugsOff } from "./natures.ts";

/** An attack whose victims each choose: its damage, or its effect for good. */
export type Dilemma = { cause: Cause; damage: string; effect: string };

const LASTING = "PRIMROSE.Affliction.lasting";

const choose = defineSequel<Dilemma>("old-school.chooseHarm", async (play, { cause, damage, effect }, answer) => {
  const doc = answer.chooser === "gm" ? undefined : play.find(answer.chooser);
  if (!doc) return;
  if (answer.option === "effect") {
    const what = say("PRIMROSE.Dilemma.Suffers", { name: doc.name, effect });
    afflict(play, doc, { key: LASTING, source: effect, length: 0 }, what);
  } else {
    const amount = Math.max(1, (await rollFormula(play.dice, damage)).total);
    sendIntent(play, doc, { type: "harm", amount, unit: "hitPoints", cause, price: false });
  }
});

/** Whoever has the effect already has nothing more to lose by it. */
export function poseDilemma(play: Play, dilemma: Dilemma, docs: Doc[]): void {
  const { cause, damage, effect } = dilemma;
  const victims = docs.filter((doc) => {
    const hasIt = afflictionsOf(viewOf(play), doc, LASTING).some(({ source }) => source === effect);
    if (hasIt) play.note(say("PRIMROSE.Dilemma.Past", { name: doc.name, effect }));
    return !hasIt && !mortalOf(play, doc)?.isDead(doc) && !shrugsOff(play, doc, cause);
  });
  if (!victims.length) return;
  play.ask({
    prompt: say("PRIMROSE.Dilemma.Prompt", { title: cause.label }),
    choosers: victims.map(refTo),
    wants: "each",
    options: [
      { id: "damage", label: say("PRIMROSE.Dilemma.Damage", { damage }) },
      { id: "effect", label: say("PRIMROSE.Dilemma.Effect", { effect }) },
    ],
    next: choose.with(dilemma),
  });
}

export const dilemmaSequels = [choose];
