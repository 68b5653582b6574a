import { MAX_LINE } from "../../../rules/common/input.ts";
import { say } from "../../../rules/common/text.ts";
import { CLASS, classRules, MAX_LEVEL, rowAt } from "../../../rules/old-school/class.ts";
import { PIVOT, shownArmour } from "../../../rules/old-school/fighter.ts";
import { monsterOf, type Monster } from "../../../rules/old-school/monster.ts";
import { campaign } from "../../common/ledger/campaign.ts";
import { docOf } from "../../common/ledger/store.ts";
import { Queue } from "../../common/queue.ts";
import { dataOf } from "../../common/windows/controls.ts";
import { markSent, numberIn, valueIn } from "../../common/windows/field-values.ts";
import { inWords } from "../../common/words.ts";
import { rulesInForce } from "../settings.ts";

/** The fields of a stat block that are not stored as they are typed. Each has a `data-stat`, and no name. */

type Edit = (monster: Monster) => object | Promise<object>;

/** The list of attacks is written whole, so each edit must see the one before it. */
const edits = new Queue();

function edit(actor: Actor.Implementation, change: Edit): Promise<unknown> {
  return edits.run(async () => {
    const monster = monsterOf(docOf(actor));
    if (monster) await actor.update({ system: foundry.utils.expandObject(await change(monster)) });
  });
}

export function addAttack(actor: Actor.Implementation): Promise<unknown> {
  const attack = { id: foundry.utils.randomID(), name: inWords(say("PRIMROSE.Monster.Attack.New")), damage: "1d6" };
  return edit(actor, ({ attacks }) => ({ attacks: [...attacks, attack] }));
}

export function removeAttack(actor: Actor.Implementation, control: HTMLElement): Promise<unknown> {
  const gone = dataOf(control, "attack");
  return edit(actor, ({ attacks }) => ({ attacks: attacks.filter(({ id }) => id !== gone) }));
}

async function savesAs(slug: string, level: number): Promise<object> {
  const item = (await campaign.catalogue([CLASS])).find(({ system }) => system.slug === slug);
  const role = item && classRules(item);
  const row = rowAt(role, level) ?? role?.levels[0];
  return { savesAs: item && row ? { slug, name: item.name, level, saves: row.saves } : { slug: "", name: "" } };
}

function editFor(field: HTMLElement, typed: string): Edit {
  const [stat, attack, rules] = [dataOf(field, "stat"), dataOf(field, "attack"), rulesInForce()];
  const number = numberIn(field);
  if (attack) {
    const value = field.matches('[type="number"]') ? number : typed.slice(0, MAX_LINE);
    const change = stat === "name" && !typed ? {} : { [stat]: value };
    return ({ attacks }) => ({ attacks: attacks.map((each) => (each.id === attack ? { ...each, ...change } : each)) });
  }
  if (stat === "ac") return () => (typed ? { ac: shownArmour(number, rules) } : {});
  if (stat === "class") {
    // A monster most often saves as a character with as many levels as it has hit dice.
    return ({ savesAs: { slug, level }, hitDice }) =>
      savesAs(typed, slug ? level : Math.min(Math.max(parseInt(hitDice) || 1, 1), MAX_LEVEL));
  }
  if (stat === "level") return (monster) => savesAs(monster.savesAs.slug, number);
  const stored = stat === "thac0" && rules.ascendingArmour ? PIVOT - number : number;
  return () => ({ [`overrides.${stat}`]: typed ? stored : 0 });
}

export function saveStat(actor: Actor.Implementation, field: HTMLElement): Promise<unknown> {
  markSent(field);
  return edit(actor, editFor(field, valueIn(field).trim()));
}
