import { formulaText, parseFormula } from "../../common/formula.ts";
import { upTo } from "../../common/numbers.ts";

const SIDES = [6, 4, 8, 10, 12, 20, 3, 2, 100];
const DICE =
  /(?<![\da-z])(?:\d{0,3}d(?:\d{1,4}|%)(?: ?[+-] ?\d{1,3}(?![\dd%]))?(?: ?[x×*] ?\d{1,4})?|(\d{1,3}) ?- ?(\d{1,4}))(?!\d)/i;

/** The older books give a range: 2-8 is 2d4, and 2-7 is 1d6+1. */
function diceForRange(least: number, most: number): string {
  if (least && SIDES.includes(most / least)) return `${String(least)}d${String(most / least)}`;
  const counts = upTo(20);
  const count = counts.find((each) => SIDES.slice(0, 6).includes((most - least) / each + 1)) ?? 1;
  return formulaText({ count, sides: (most - least) / count + 1, bonus: least - count, times: 1 }).replace("−", "-");
}

/** The first dice in some words, or a number that opens them, and the words that are left. */
export function diceIn(text: string): { dice: string; rest: string } {
  const match = DICE.exec(text) ?? /^\s*\d{1,4}(?![\d%'])(?: ?(?:hp|hit points?|points?)\b)?/i.exec(text);
  if (!match) return { dice: "", rest: text.trim() };
  const [found, least, most] = match;
  const written = /d[\d%]/i.test(found) ? found.toLowerCase().replaceAll(" ", "") : String(parseInt(found));
  const dice = least ? diceForRange(Number(least), Number(most)) : written;
  return parseFormula(dice) ? { dice, rest: text.replace(found, "").trim() } : { dice: "", rest: text.trim() };
}
