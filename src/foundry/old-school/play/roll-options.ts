import { MAX_LINE } from "../../../rules/common/input.ts";
import { say } from "../../../rules/common/text.ts";
import { armsOf, chanceToHit, RANGES, type AttackInput } from "../../../rules/old-school/arms.ts";
import { attack } from "../../../rules/old-school/attack.ts";
import { attempt, isSecret, trialFor, type AttemptInput } from "../../../rules/old-school/attempt.ts";
import { armourAgainst, bodyOf, shownArmour, traitModifier } from "../../../rules/old-school/fighter.ts";
import { MAX_MODIFIER } from "../../../rules/old-school/modifiers.ts";
import { chanceOf, neededFace } from "../../../rules/old-school/trial.ts";
import { acquaintances } from "../../common/acquaintances.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf, store } from "../../common/ledger/store.ts";
import { accepted, prompt, type Entries } from "../../common/windows/prompt.ts";
import { inWords } from "../../common/words.ts";
import { rulesInForce } from "../settings.ts";
import { damageText } from "./attack-rows.ts";
import { inPercent } from "./explain.ts";
import { sendRoll } from "./sending.ts";

const TEMPLATE = "systems/primrose/templates/old-school/play/roll-options.hbs";
const LIMITS = { modifier: MAX_MODIFIER, line: MAX_LINE };

/** Leather, chain and plate. A target's own armour is the GM's to know. */
const SAMPLE_ARMOUR = [7, 5, 3];

function typedIn(entries: Entries | undefined): { modifier: number; reason: string } {
  return { modifier: Math.trunc(entries?.number("modifier") ?? 0) || 0, reason: entries?.text("reason") ?? "" };
}

export function askAttempt(actor: Actor.Implementation, reached: AttemptInput): Promise<unknown> {
  const inputFrom = (entries: Entries | undefined): AttemptInput => ({
    ...reached,
    ...typedIn(entries),
    ...(reached.kind === "save" && { magical: entries?.has("magical") }),
  });
  const trialFrom = (entries: Entries | undefined): ReturnType<typeof trialFor> =>
    trialFor(ledger().context.world, docOf(actor), inputFrom(entries));
  return prompt({
    title: inWords(trialFrom(undefined).title),
    template: TEMPLATE,
    context(entries) {
      const trial = trialFrom(entries);
      const label = say(`PRIMROSE.Trial.Needed.${trial.aim}`, { needed: neededFace(trial) });
      return {
        limits: LIMITS,
        modifiers: trial.modifiers,
        mayBeMagical: reached.kind === "save" && reached.id !== "wands" && reached.id !== "spells",
        odds: [{ label, percent: inPercent(chanceOf(trial)) }],
      };
    },
    submit: (entries) => accepted(sendRoll(attempt, actor, inputFrom(entries), isSecret(docOf(actor), reached))),
  });
}

export function askAttack(actor: Actor.Implementation, reached: AttackInput): Promise<unknown> {
  const inputFrom = (entries: Entries | undefined): AttackInput => ({
    ...reached,
    ...typedIn(entries),
    range: entries?.oneOf("range", RANGES) ?? "medium",
    backstab: !!entries?.has("backstab"),
    targets: entries?.has("target") ? entries.all("target").filter(Boolean) : reached.targets,
  });
  const armsFrom = (entries: Entries | undefined): ReturnType<typeof armsOf> =>
    armsOf(docOf(actor), store.time, inputFrom(entries), rulesInForce());
  return prompt({
    title: inWords(armsFrom(undefined).name),
    template: TEMPLATE,
    context(entries) {
      const [arms, input, rules, doc] = [armsFrom(entries), inputFrom(entries), rulesInForce(), docOf(actor)];
      const aimed = game.user.isGM ? input.targets.flatMap((uuid) => store.read(uuid) ?? []) : [];
      const armour = aimed.length
        ? aimed.map((target) => armourAgainst(target, store.time, doc, arms.aim))
        : SAMPLE_ARMOUR;
      const foes = acquaintances().filter((other) => other.uuid !== actor.uuid && bodyOf(docOf(other.actor)));
      return {
        limits: LIMITS,
        modifiers: arms.toHit,
        damage:
          arms.damage &&
          say(arms.isDoubled ? "PRIMROSE.Attack.Doubled" : "PRIMROSE.Attack.DamageIs", { dice: damageText(arms) }),
        backstab: !arms.isMissile && traitModifier(doc, "backstab"),
        foes:
          reached.targets.length < 2 &&
          foes.map(({ uuid, name }) => ({ uuid, name, isChosen: input.targets.includes(uuid) })),
        ranges:
          arms.isMissile &&
          RANGES.map((id) => ({ id, label: say(`PRIMROSE.Attack.Range.${id}`), isChosen: id === input.range })),
        odds: [...new Set(arms.aim === "unerring" ? [] : armour)].map((ac) => ({
          label: say("PRIMROSE.Attack.Against", { ac: shownArmour(ac, rules) }),
          percent: inPercent(chanceToHit(arms, ac, rules)),
        })),
      };
    },
    submit: (entries) => accepted(sendRoll(attack, actor, inputFrom(entries))),
  });
}
