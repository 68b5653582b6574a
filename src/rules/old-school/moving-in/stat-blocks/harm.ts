import type { Strike } from "../attack.ts";
import { diceIn } from "../dice.ts";

export const BY_WEAPON = "1d6";
export type Harm = Pick<Strike, "damage" | "effect">;

/** Splits outside round brackets. */
export function partsOf(text: string, separator: RegExp): string[] {
  const parts = [""];
  let depth = 0;
  for (const [index, piece] of text.split(new RegExp(`([()]|${separator.source})`, "i")).entries()) {
    const step = Number(piece === "(") - Number(piece === ")");
    depth += step;
    if (index % 2 && !step && depth <= 0) parts.push("");
    else parts.push(`${parts.pop() ?? ""}${piece}`);
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** Its words, each in the singular. */
export function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  return words.map((word) => word.replace(/ves$/, "f").replace(/(?<=ch|sh|x)es$|(?<!s)s$/, ""));
}

/** `name` is the attack's own, which a line of damage may repeat. */
export function harmIn(text: string, name = ""): Harm {
  const { dice, rest } = diceIn(text);
  const words = rest
    .replace(/\b(?:or )?(?:by )?weapon(?: type| ?[+-] ?\d)?\b|\b(?:each|damage|per(?= \w+$))\b|[()*]/gi, " ")
    .split(" ");
  const own = stemsOf(name);
  const effect = words.filter((word) => word && !own.includes(stemsOf(word)[0] ?? "")).join(" ");
  return {
    damage: dice === "0" ? "" : dice || (/weapon/i.test(text) ? BY_WEAPON : ""),
    effect: effect.replace(/^(?:[\s+,&]|plus\b|and\b)+|(?:^| )or$|,$/gi, ""),
  };
}
