import { term, type Report } from "../arrival.ts";
import { attackFrom, type Strike } from "../attack.ts";
import type { Attack } from "../monster.ts";
import { BY_WEAPON, harmIn, partsOf, stemsOf } from "./harm.ts";
import { paired } from "./pairing.ts";

/** `2 × claw (1d3 + poison)` says it all. `2 claws/1 bite` or `3 (2 claws, bite)` must be paired with a line of damage. */

function strikeIn(part: string): Strike {
  const [, count = "1", words = ""] =
    /^(?:(\d{1,3})(?![d\d])(?:(?:-| to )\d+)? ?(?:×|x(?![a-z]))? ?)?(.*)$/i.exec(part) ?? [];
  const at = words.search(/\(| ?\+ |\b\d*d\d/);
  const name = (at < 0 ? words : words.slice(0, at)).replace(/^by /i, "").trim();
  return { name, count: Number(count), ...harmIn(at < 0 ? "" : words.slice(at)) };
}

function strikesIn(text: string): Strike[] {
  const [, total, listed = ""] = /^(\d+)(?: or \d+)? ?\(([^()]*[a-z]{3}[^()]*)\)$/i.exec(text) ?? [];
  const isListed = !!total && !/\dd\d|\d-\d/.test(listed);
  const strikes = partsOf(
    (isListed ? listed : text).replace(/[[\]]/g, ""),
    /[,;&]|\/(?!round|day)| or | and | \+ (?=\d+ [×a-z])/,
  )
    .filter((part) => !/^(?:see|each|but|as) /i.test(part))
    .map(strikeIn);
  const [only] = strikes;
  return isListed && only && strikes.length === 1 ? [{ ...only, count: Number(total) }] : strikes;
}

/** Two claws that are listed apart are one attack that strikes twice. */
function merged(strikes: Strike[]): Strike[] {
  const byKind = new Map<string, Strike>();
  for (const strike of strikes) {
    const key = JSON.stringify([stemsOf(strike.name), strike.damage, strike.effect]);
    byKind.set(key, { ...strike, count: strike.count + (byKind.get(key)?.count ?? 0) });
  }
  return [...byKind.values()];
}

export function readAttacks(report: Report, attacks = "", damage = ""): Attack[] {
  if (/^(?:none\b|nil$|0$|-$)/i.test(attacks) || !(attacks || damage)) return [];
  const listed = strikesIn(attacks || String(partsOf(damage, /\//).length));
  const strikes = damage && !listed.every((strike) => strike.damage) ? paired(report, listed, damage) : listed;
  if (/^\d+(?:-| to )\d|\bper\b/.test(attacks)) report.doubt("varies", { text: attacks });
  if (damage && strikes === listed) report.doubt("ignored", { what: term("damage"), text: damage });
  return merged(strikes).map((strike) => {
    const name = strike.name || report.surroundings.inWords(term("attack"));
    return attackFrom(report, { ...strike, name, damage: strike.damage || (/weapon/i.test(name) ? BY_WEAPON : "") });
  });
}
