import { MAX_STRIKES } from "../../monster.ts";
import type { Report } from "../arrival.ts";
import type { Strike } from "../attack.ts";
import { harmIn, partsOf, stemsOf } from "./harm.ts";

/** Pairs a line of attacks with a line of damage: by name where the damage has names, and otherwise in order. */

const hasDice = (text: string): boolean => !!harmIn(text).damage;
const needsNoDice = ({ name }: Strike): boolean => /breath|gaze|spell|special/i.test(name);

function overlap(text: string, name: string): number {
  const stems = stemsOf(text);
  return stemsOf(name).filter((stem) => stems.some((other) => stem.includes(other) || other.includes(stem))).length;
}

function harmed(strike: Strike, text = ""): Strike {
  const { damage, effect } = harmIn(text, strike.name);
  return { ...strike, damage: damage || strike.damage, effect: [strike.effect, effect].filter(Boolean).join(", ") };
}

function singly(strikes: Strike[]): Strike[] {
  return strikes.flatMap((strike) =>
    Array.from({ length: Math.min(strike.count, MAX_STRIKES) }, () => ({ ...strike, count: 1 })),
  );
}

/** `1d6, 1d8` is two harms, and `1d6, poison` is one. */
function harmsIn(text: string, strikes: Strike[]): string[] {
  const harms: string[] = [];
  for (const part of partsOf(text, /\/(?!round|day)|;|,(?= ?\d| by )/)) {
    for (const [index, clause] of partsOf(part, /,/).entries()) {
      const isOwn = !index || strikes.some(({ name }) => overlap(clause, name));
      harms.push(isOwn ? clause : `${harms.pop() ?? ""}, ${clause}`);
    }
  }
  return harms;
}

function byName(strikes: Strike[], choices: string[], doubt: () => void): Strike[] {
  const named = strikes.map(
    ({ name }) =>
      choices.filter((choice) => overlap(choice, name)).sort((a, b) => overlap(b, name) - overlap(a, name))[0],
  );
  const spare = choices.filter((choice) => !named.includes(choice) && hasDice(choice) && !/^by weapon/i.test(choice));
  const paired = strikes.map((strike, index) => {
    // In "1 bite + hug", the hug has dice of its own.
    const rider = spare.findIndex((choice) => overlap(choice, strike.effect));
    const whole = rider < 0 ? strike : { ...strike, effect: spare.splice(rider, 1).join() };
    const own = named[index] ?? (needsNoDice(strike) ? "" : spare.shift());
    // In "1d6 claw or bite", the dice serve both.
    const shared =
      own && !needsNoDice(strike) && stemsOf(own).length === 1 && !hasDice(own) && choices[choices.indexOf(own) - 1];
    return shared ? { ...whole, damage: harmIn(shared).damage } : harmed(whole, own);
  });
  if (spare.length) doubt();
  return paired;
}

export function paired(report: Report, strikes: Strike[], text: string): Strike[] {
  const doubt = (): void => {
    report.doubt("pairing", { text });
  };
  const harms = harmsIn(text, strikes);
  const choices = harms.flatMap((harm) => partsOf(harm, / or /));
  const [blows, others] = [strikes.filter((strike) => !needsNoDice(strike)), strikes.filter(needsNoDice)];
  const isNamed = blows.some(({ name }) => choices.some((choice) => overlap(choice.replace(/by weapon/i, ""), name)));
  if (isNamed)
    return byName(
      strikes,
      harms.flatMap((harm) => partsOf(harm, /(?<!\d) or | or (?!by weapon)/)),
      doubt,
    );

  const firsts = harms.map((harm) => partsOf(harm, / or /)[0] ?? "");
  for (const [list, all, rest] of [
    [choices, strikes, []],
    [firsts, blows, others],
  ] as const) {
    const fitting = [all, singly(all)].find(({ length }) => length === list.length);
    if (fitting) return [...fitting.map((strike, index) => harmed(strike, list[index])), ...rest];
  }
  if (firsts.length > 1 || blows.length !== 1) doubt();
  return [...blows.map((strike, index) => harmed(strike, firsts[index] ?? firsts.at(-1))), ...others];
}
