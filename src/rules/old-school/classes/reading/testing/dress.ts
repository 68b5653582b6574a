import fc from "fast-check";
import { SAVES } from "../../../saves.ts";

/** Made-up classes, and every way of writing one down. */

const one = <T>(...options: T[]) => fc.constantFrom(...options);
const step = (most: number) => fc.integer({ min: 0, max: most });

export const madeUpClass = fc
  .record({
    first: one(1, 1, 0),
    sides: one(4, 6, 8, 10, 12),
    fixed: one(1, 2, 3),
    saves: fc.array(fc.integer({ min: 8, max: 17 }), { minLength: 5, maxLength: 5 }),
    spellLevels: step(6),
    hasTitles: fc.boolean(),
    steps: fc.array(fc.record({ xp: fc.integer({ min: 1, max: 200_000 }), better: one(0, 0, 1, 2), slot: step(2) }), {
      minLength: 2,
      maxLength: 20,
      size: "max",
    }),
  })
  .map(({ first, sides, fixed, saves, spellLevels, hasTitles, steps }) => {
    let [xp, better] = [0, 0];
    let spells: number[] = [];
    const levels = steps.map((change, index) => {
      const level = first + index;
      xp += level > 1 ? change.xp : 0;
      better += index ? change.better : 0;
      spells = spells.map((slots, at) => Math.min(9, slots + (at % 2 === change.slot ? 1 : 0)));
      if (change.slot && spells.length < spellLevels) spells.push(1);
      return {
        level,
        xp,
        hitDice: level > 9 ? `9d${sides}+${(level - 9) * fixed}*` : `${level || 1}d${sides}`,
        thac0: Math.max(2, 19 - better),
        saves: Object.fromEntries(SAVES.map((save, at) => [save, Math.max(2, saves[at] - better)])),
        spells,
        extras: hasTitles ? [["Novice", "Hedge Witch", "Éminence Grise"][level % 3]] : [],
      };
    });
    return { levels, spellLevels, hasTitles };
  });

export const anyDress = fc.record({
  parting: one("tab", "comma", "semicolon", "markdown", "aligned", "space", "line"),
  ending: one("\n", "\r\n", "\r"),
  mark: one("", "\ufeff"),
  above: fc.subarray(["Hedge Knight", "Requirements: Minimum CON 9", "Armour: Any, including shields", ""]),
  isSpanned: fc.boolean(),
  below: fc.subarray(["", "* Modifiers from CON no longer apply.", "D: Death / poison; W: Wands"]),
  hasEmptyRows: fc.boolean(),
  letters: one("asIs", "upper", "lower"),
  order: fc.shuffledSubarray(["level", "xp", "hd", "attack", "saves", "spells", "title"], { minLength: 7 }),
  saveOrder: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
  level: one("Level", "Lvl"),
  xp: one("XP", "Experience"),
  hd: one("HD", "Hit Dice"),
  attack: one("THAC0", "THACO", "Attack", "AB"),
  saves: one("D W P B S", "Death Wands Paralysis Breath Spells", "Po/D W Pe/P BrA Sp/D", "Dth Wnd Para Brth Spl"),
  thousands: one("", ",", ".", " ", "'", "’", "\u00a0"),
  attackForm: one("spaced", "tight", "thac0", "bonus"),
  dash: one("-", "–", "—", "−"),
  blanksRepeats: fc.boolean(),
});

function columnsOf({ levels, spellLevels, hasTitles }, dress) {
  const column = (name, cell, mayRepeat = false) => {
    const cells = levels.map((row) => String(cell(row)));
    const keepsBlanks = mayRepeat && dress.blanksRepeats && dress.parting !== "space" && dress.parting !== "line";
    return [name, ...cells.map((each, at) => (keepsBlanks && each === cells[at - 1] ? "" : each))];
  };
  const attack = ({ thac0 }) => {
    const bonus = `+${19 - thac0}`;
    const spaced = `${thac0} [${thac0 === 19 ? 0 : bonus}]`;
    return { spaced, tight: `${thac0}[${bonus}]`, thac0, bonus }[dress.attackForm];
  };
  const groups = {
    level: [column(dress.level, ({ level }) => level)],
    xp: [column(dress.xp, ({ xp }) => xp.toLocaleString("en-US").replaceAll(",", dress.thousands))],
    hd: [column(dress.hd, ({ hitDice }) => hitDice)],
    attack: [column(dress.attack, attack, true)],
    saves: dress.saveOrder.map((at) => column(dress.saves.split(" ")[at], ({ saves }) => saves[SAVES[at]], true)),
    spells: Array.from({ length: spellLevels }, (_, at) => column(`${at + 1}`, (row) => row.spells[at] ?? dress.dash)),
    title: hasTitles ? [column("Title", ({ extras }) => extras[0])] : [],
  };
  return dress.order.flatMap((group) => groups[group]);
}

export function written(role, dress) {
  const columns = columnsOf(role, dress);
  const cased = (name) => ({ asIs: name, upper: name.toUpperCase(), lower: name.toLowerCase() })[dress.letters];
  const rows = columns[0].map((_, at) => columns.map((cells) => (at ? cells[at] : cased(cells[at]))));
  const quoted = (cells, mark) => cells.map((cell) => (cell.includes(mark) ? `"${cell}"` : cell)).join(mark);
  const width = (at) => Math.max(...(columns[at] ?? []).map(({ length }) => length)) + 2;
  const line = {
    tab: (cells) => cells.join("\t"),
    comma: (cells) => quoted(cells, ","),
    semicolon: (cells) => quoted(cells, ";"),
    markdown: (cells) => `| ${cells.join(" | ")} |`,
    aligned: (cells) => cells.map((cell, at) => cell.padEnd(width(at))).join(""),
    space: (cells) => cells.join(" "),
    line: (cells) => cells.join(dress.ending),
  }[dress.parting];
  const [names, ...body] = rows.map(line);
  const rule = dress.parting === "markdown" ? [line(columns.map(() => "---"))] : [];
  const spanning = dress.isSpanned ? [line(["", "Saving Throws", "Spells"])] : [];
  const spaced = dress.hasEmptyRows ? body.flatMap((row) => [row, ""]) : body;
  return dress.mark + [...dress.above, ...spanning, names, ...rule, ...spaced, ...dress.below].join(dress.ending);
}
