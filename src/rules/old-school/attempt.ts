import * as v from "valibot";
import { announce, describeAnnouncement } from "../common/announcement.ts";
import { line, uuid } from "../common/input.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say } from "../common/text.ts";
import type { Doc, World } from "../common/world.ts";
import { ABILITIES } from "./abilities.ts";
import { requireAwake, requireFighter } from "./fighter.ts";
import { counted, typed, typedModifier } from "./modifiers.ts";
import { SAVES } from "./saves.ts";
import { findSkill, skillTrial } from "./skills.ts";
import { abilityTrial, rollTrial, saveTrial, showResult, type Trial } from "./trial.ts";

export const attemptInput = v.variant("kind", [
  v.object({ kind: v.literal("ability"), id: v.picklist(ABILITIES), ...typedModifier }),
  v.object({ kind: v.literal("save"), id: v.picklist(SAVES), magical: v.optional(v.boolean()), ...typedModifier }),
  v.object({ kind: v.literal("skill"), id: line, victim: v.optional(uuid), ...typedModifier }),
]);

export type AttemptInput = v.InferOutput<typeof attemptInput>;

const ICONS = {
  ability: "systems/primrose/icons/dice-twenty-faces-twenty.svg",
  save: "systems/primrose/icons/shield-reflect.svg",
  skill: "systems/primrose/icons/lockpicks.svg",
};

function bareTrial(world: World, doc: Doc, input: AttemptInput): Trial {
  if (input.kind === "ability") return abilityTrial(doc, world.time, input.id);
  if (input.kind === "save") return saveTrial(doc, world.time, input.id, input.magical);
  const skill = findSkill(doc, input.id);
  if (!skill) throw new Refusal("PRIMROSE.Skill.Lacks", { name: doc.name });
  return skillTrial(doc, world.time, skill, input.victim ? world.read(input.victim) : undefined);
}

export function trialFor(world: World, doc: Doc, input: AttemptInput): Trial {
  const trial = bareTrial(world, doc, input);
  return { ...trial, modifiers: counted([...trial.modifiers, typed(input)]) };
}

export function isSecret(doc: Doc, { kind, id }: AttemptInput): boolean {
  return kind === "skill" && !!findSkill(doc, id)?.secret;
}

/** An ability check, a saving throw or a skill. */
export const attempt = defineProcedure(attemptInput, {
  id: "old-school.attempt",

  async start(play, input) {
    const doc = (input.kind === "save" ? requireFighter : requireAwake)(play, play.home.uuid);
    const result = await rollTrial(play, trialFor(play.draft, doc, input));
    announce(play, result.title, ICONS[input.kind], say(`PRIMROSE.Trial.Kind.${input.kind}`, { name: doc.name }));
    showResult(play, doc, result);
    return result.title;
  },

  describe: describeAnnouncement,
});
