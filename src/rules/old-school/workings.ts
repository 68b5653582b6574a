import { afterCheck, putCheck } from "../common/checks.ts";
import type { Choice, Chooser } from "../common/choice.ts";
import { afflict, mortalOf } from "../common/hazards.ts";
import { sendIntent, type Check } from "../common/intents.ts";
import type { Play } from "../common/play.ts";
import { defineSequel } from "../common/rulebook.ts";
import { namesOf, say, type Text } from "../common/text.ts";
import { refTo, type Doc, type Ref } from "../common/world.ts";
import { COMBATANT_TYPES } from "../crossovers/combatants.ts";
import { bodyOf } from "./fighter.ts";
import { addModifier, type NewModifier } from "./modifiers.ts";
import { MONSTER } from "./monster.ts";
import { causeNamed, shrugsOff, type Nature } from "./natures.ts";
import { saveName, type Save } from "./saves.ts";
import { noteResult, rollTrial, saveTrial } from "./trial.ts";

export const EFFECTS = ["none", "damage", "healing", "modifier"] as const;
export const ON_SAVE = ["negates", "half"] as const;

/** What a spell, a trap or a monster's touch does to each of its targets, once its dice are rolled. */
export type Working = {
  title: Text;
  effect: (typeof EFFECTS)[number];
  amount: number;
  modifier?: NewModifier;
  save: Save | "";
  onSave: (typeof ON_SAVE)[number];
  magical: boolean;
  /** A character's player may simply say no. */
  mayRefuse?: boolean;
  nature?: Nature;
};

const AS_CHECK: Record<Save, Check["against"]> = {
  death: "poison",
  wands: "magic",
  paralysis: "paralysis",
  breath: "breath",
  spells: "magic",
};

/** In another game it reaches all her rolls. She has no armour class, and rolls no damage. */
function modify(play: Play, doc: Doc, title: Text, modifier: NewModifier): void {
  const { value, applies, length, source = "", key = "" } = modifier;
  const what = say("PRIMROSE.Working.Takes", { name: doc.name, title });
  if (bodyOf(doc)) addModifier(play, doc, modifier);
  else if (applies === "armour" || applies === "damage") play.note(what, doc);
  else afflict(play, doc, { key, source, value, length }, what);
}

function takeEffect(play: Play, working: Working, doc: Doc, hasSaved: boolean): void {
  const { title, effect, modifier, onSave } = working;
  if (hasSaved && (onSave === "negates" || effect !== "damage")) return;
  // Hit points are rounded once, after every other multiplier. Another game converts a whole number.
  const half = bodyOf(doc) ? working.amount / 2 : Math.floor(working.amount / 2);
  const amount = hasSaved ? Math.max(1, half) : working.amount;
  if (effect === "damage") {
    sendIntent(play, doc, { type: "harm", amount, unit: "hitPoints", cause: causeNamed(title, working), price: false });
  } else if (effect === "healing") sendIntent(play, doc, { type: "heal", amount, unit: "hitPoints" });
  else if (effect === "modifier" && modifier) modify(play, doc, title, modifier);
  else play.note(say("PRIMROSE.Working.Takes", { name: doc.name, title }), doc);
}

const afterSave = afterCheck<Working>("old-school.afterSave", (play, { who, passed }, working) => {
  takeEffect(play, working, play.require(who.uuid), passed);
});

/** A character of another game saves by her own rules. */
export async function work(play: Play, working: Working, who: Ref): Promise<void> {
  const doc = play.find(who);
  if (!doc) return;
  const { title, effect, save, magical } = working;
  const isHostile = effect === "damage" || (effect !== "healing" && (working.nature ?? "physical") !== "physical");
  if (isHostile && shrugsOff(play, doc, causeNamed(title, working))) return;
  if (!save || mortalOf(play, doc)?.isDead(doc)) takeEffect(play, working, doc, false);
  else if (bodyOf(doc)) {
    const result = await rollTrial(play, saveTrial(doc, play.draft.time, save, magical));
    noteResult(play, doc, result);
    takeEffect(play, working, doc, result.passed);
  } else await putCheck(play, doc, { type: "check", against: AS_CHECK[save] }, afterSave.with(working));
}

const applyToAll = defineSequel<{ working: Working; targets: Ref[] }>(
  "old-school.applyWorking",
  async (play, { working, targets }) => {
    for (const target of targets) await work(play, working, target);
  },
);

const saveForHerself = defineSequel<Working>("old-school.saveAgainst", async (play, working, { chooser, option }) => {
  if (chooser === "gm") return;
  if (option !== "refuse") await work(play, working, chooser);
  else play.note(say("PRIMROSE.Working.Refuses", { name: chooser.name, title: working.title }), chooser);
});

const applyToPicked = defineSequel<Working>("old-school.aimWorking", async (play, working, { values }) => {
  const doc = play.require(String(values.target));
  if (savesForHerself(working, doc)) askToSave(play, working, [doc]);
  else await work(play, working, doc);
});

/** Monsters save all at once, so that the GM is not asked ten times for ten goblins. */
export function savesForHerself({ save, mayRefuse }: Working, { type }: Doc): boolean {
  return (!!save || !!mayRefuse) && type !== MONSTER;
}

export function askToSave(play: Play, working: Working, docs: Doc[]): void {
  const { save, title, mayRefuse } = working;
  if (!(save || mayRefuse) || !docs.length) return;
  const submit = { id: "save", label: say(save ? "PRIMROSE.Working.RollSave" : "PRIMROSE.Working.Accept") };
  play.ask({
    prompt: save ? say("PRIMROSE.Working.Save", { save: saveName(save), title }) : title,
    choosers: docs.map(refTo),
    wants: "each",
    options: mayRefuse ? [submit, { id: "refuse", label: say("PRIMROSE.Working.Refuse") }] : [submit],
    next: saveForHerself.with(working),
  });
}

/** A button that asks whom it is meant for, for a table that plays without tokens. */
export function aimedLater(chooser: Chooser, label: Text, next: Choice["next"]): Omit<Choice, "id"> {
  return {
    prompt: "",
    choosers: [chooser],
    wants: "one",
    options: [{ id: "aim", label, requires: ["target"] }],
    fields: [{ id: "target", type: "actor", label: say("PRIMROSE.Working.Whom"), except: [], types: COMBATANT_TYPES }],
    next,
  };
}

/** Puts the working on the card. Each character rolls her own save, and `chooser` applies it to everyone else. */
export function offerWorking(play: Play, working: Working, targets: Doc[], chooser: Chooser): void {
  const others = targets.filter((doc) => !savesForHerself(working, doc));
  if (others.length) {
    const label = working.save ? "PRIMROSE.Working.SaveAndApply" : "PRIMROSE.Working.Apply";
    play.ask({
      prompt: namesOf(others),
      choosers: [chooser],
      wants: "one",
      options: [{ id: "apply", label: say(label) }],
      next: applyToAll.with({ working, targets: others.map(refTo) }),
    });
  }
  const savers = targets.filter((doc) => savesForHerself(working, doc));
  askToSave(play, working, savers);
  if (targets.length) return;
  play.ask({ ...aimedLater(chooser, say("PRIMROSE.Working.ApplyTo"), applyToPicked.with(working)), standing: true });
}

export const workingSequels = [afterSave, applyToAll, saveForHerself, applyToPicked];
