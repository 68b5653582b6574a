import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../common/announcement.ts";
import { rollFormula } from "../common/formula.ts";
import { afflictionName } from "../common/hazards.ts";
import { line, uuids } from "../common/input.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say } from "../common/text.ts";
import { bodyOf } from "./fighter.ts";
import { addModifier, modifierTerms, timedModifiersOf } from "./modifiers.ts";
import { NATURES } from "./natures.ts";
import { SAVES } from "./saves.ts";
import { askToSave, EFFECTS, ON_SAVE, savesForHerself, work, type Working } from "./workings.ts";

const ICONS = {
  none: "systems/primrose/icons/shield-reflect.svg",
  damage: "systems/primrose/icons/wolf-trap.svg",
  healing: "systems/primrose/icons/health-potion.svg",
  modifier: "systems/primrose/icons/hourglass.svg",
};

const befallInput = v.object({
  to: uuids,
  effect: v.picklist(EFFECTS),
  roll: v.optional(line, ""),
  modifier: v.optional(modifierTerms),
  save: v.optional(v.picklist(["", ...SAVES]), ""),
  onSave: v.optional(v.picklist(ON_SAVE), "negates"),
  magical: v.optional(v.boolean(), false),
  nature: v.optional(v.picklist(NATURES), "physical"),
  reason: v.optional(line, ""),
});

async function rollAmount(play: Play, { effect, roll }: v.InferOutput<typeof befallInput>): Promise<number> {
  if (effect !== "damage" && effect !== "healing") return 0;
  const { faces, sides, bonus, total } = await rollFormula(play.dice, roll);
  const modifiers = bonus ? [{ value: bonus, source: say("PRIMROSE.Modifier.Typed") }] : [];
  if (faces.length) show(play, { type: "dice", faces, sides, total, modifiers });
  return Math.max(1, total);
}

/** The GM's traps, potions and curses. Whoever has no save to roll takes it at once. */
export const befall = defineProcedure(befallInput, {
  id: "old-school.befall",
  gmOnly: true,

  async start(play, input) {
    const { effect, save, onSave, magical, nature, reason } = input;
    const docs = play.requireSome(input.to);
    if (effect === "none" && !save) throw new Refusal("PRIMROSE.Referee.NeedsSave");
    const kind = say(`PRIMROSE.Referee.Title.${effect}`);
    const title = announce(play, reason || kind, ICONS[effect], reason && kind);
    const modifier = input.modifier && { ...input.modifier, source: reason };
    const working: Working = {
      title,
      effect,
      amount: await rollAmount(play, input),
      modifier,
      save,
      onSave,
      magical,
      nature,
    };
    const savers = docs.filter((doc) => savesForHerself(working, doc));
    askToSave(play, working, savers);
    for (const doc of docs) if (!savers.includes(doc)) await work(play, working, doc);
    return title;
  },

  describe: describeAnnouncement,
});

/** She puts a modifier on her own sheet. */
export const takeModifier = defineProcedure(v.object({ ...modifierTerms.entries, source: line }), {
  id: "old-school.takeModifier",
  start(play, modifier) {
    const doc = play.require(play.home.uuid);
    if (!bodyOf(doc)) throw new Refusal("PRIMROSE.Delver.Refused.NoFighter", { name: doc.name });
    addModifier(play, doc, modifier);
    return say("PRIMROSE.Referee.Title.modifier");
  },
});

export const dropModifier = defineProcedure(v.object({ id: line }), {
  id: "old-school.dropModifier",
  start(play, { id }) {
    const doc = play.require(play.home.uuid);
    const entry = timedModifiersOf(doc).find((modifier) => modifier.id === id);
    if (!entry) throw new Refusal("PRIMROSE.Refused.NoSuchItem", { name: doc.name });
    play.draft.apply({ op: "removeEntry", uuid: doc.uuid, path: "modifiers", entry });
    play.note(say("PRIMROSE.Timed.Note.Dropped", { name: doc.name, source: afflictionName(entry) }), doc);
    return say("PRIMROSE.Referee.Title.modifier");
  },
});
