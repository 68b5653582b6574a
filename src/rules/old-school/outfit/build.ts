import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import { line } from "../../common/input.ts";
import type { Held } from "../../common/items.ts";
import { actorToFill, admit, copyOf, newcomerSchema, type Makings } from "../../common/newcomer.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { listOf, namesOf, Refusal, say, type Text } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { ABILITIES, type Scores } from "../abilities.ts";
import { rowAt, type DelverClass } from "../class.ts";
import { DELVER, delverOf } from "../delver.ts";
import { houseRules, type HouseRules } from "../house-rules.ts";
import type { Carried } from "../items.ts";
import { COINS, countedCoinOf, countedOut, moneyInWords, purseOf, worthOf, type Purse } from "../money.ts";
import { spellsOf, type Spell } from "../spells.ts";
import { findIn, readCatalogue, type Catalogue } from "./catalogue.ts";
import { spellWithoutSlot } from "./design.ts";
import { startingPack, type Pack } from "./packs.ts";
import { delverRolls, moneyOf, rollsSoFar, scoresInWords, settledClass, type Fortune } from "./rolls.ts";

export const MAX_STARTING_SPELLS = 100;

const buildInput = v.object({
  takesPack: v.boolean(),
  spells: v.optional(v.pipe(v.array(line), v.maxLength(MAX_STARTING_SPELLS)), []),
  newcomer: v.optional(newcomerSchema),
});

/** The pack that her money roll picks, where the world has packs. */
export function packOnOffer(
  role: DelverClass,
  fortune: Fortune,
  catalogue: Catalogue,
  rules: HouseRules,
): Pack | undefined {
  return rules.startingPacks ? startingPack(role, moneyOf(fortune, rules), catalogue.equipment, rules) : undefined;
}

export function nameAndCount({ name, system: { quantity } }: Held<Carried>): Text {
  return quantity === 1 ? name : say("PRIMROSE.Outfit.Several", { name, quantity });
}

function startingSpells(role: DelverClass, level: number, slugs: string[], catalogue: Catalogue): Held<Spell>[] {
  const spells = [...new Set(slugs)].map((slug) => {
    const spell = findIn(catalogue.spells, slug);
    if (!spell) throw new Refusal("PRIMROSE.Outfit.Refused.NoSuchSpell", { slug });
    return { ...spell, system: { ...spell.system, memorised: 1, spent: 0 } };
  });
  const extra = spellWithoutSlot(role, level, spells);
  if (extra) throw new Refusal("PRIMROSE.Outfit.Refused.NoSlot", { spell: extra.name, level: extra.system.level });
  return spells;
}

/** Someone who was played before she had a class keeps her coins and her XP. */
function fieldsOf(
  role: DelverClass,
  scores: Scores,
  { level, hp }: Fortune,
  coins: Purse,
  before: Doc | undefined,
): Makings["fields"] {
  const held = purseOf(before ?? { system: {} });
  return {
    ...Object.fromEntries(ABILITIES.map((ability) => [`abilities.${ability}`, scores[ability]])),
    ...Object.fromEntries(COINS.map((coin) => [`coins.${coin}`, held[coin] + coins[coin]])),
    countedCoin: countedCoinOf(before ?? { system: {} }) + worthOf(coins),
    level,
    xp: Math.max(rowAt(role, level)?.xp ?? 0, delverOf(before)?.xp ?? 0),
    "hp.max": hp,
    "hp.value": hp,
  };
}

/** Every number comes from the rolls on record. She sends only what she chose. */
export const buildDelver = defineProcedure(buildInput, {
  id: "old-school.build",
  openTable: true,

  async start(play, { takesPack, spells: slugs, newcomer }) {
    const kept = rollsSoFar(play);
    const [catalogue, rules] = [await readCatalogue(play.campaign), houseRules(play.campaign)];
    const role = settledClass(kept?.results, catalogue);
    if (!kept) throw new Refusal("PRIMROSE.Outfit.Refused.NoAbilities");
    const { scores, fortune } = kept.results;
    if (!role || !fortune) throw new Refusal("PRIMROSE.Outfit.Refused.NoFortune");
    const pack = takesPack ? packOnOffer(role.system, fortune, catalogue, rules) : undefined;
    if (takesPack && !pack) throw new Refusal("PRIMROSE.Outfit.Refused.NoPack", { role: role.name });

    const before = actorToFill(play);
    const known = before ? spellsOf(before) : [];
    const spells = startingSpells(role.system, fortune.level, slugs, catalogue).filter(
      ({ system }) => !findIn(known, system.slug),
    );
    const copper = pack?.change ?? moneyOf(fortune, rules);
    delverRolls.spend(play, kept);
    const doc = admit(play, newcomer, {
      type: DELVER,
      img: role.img,
      fields: fieldsOf(role.system, scores, fortune, countedOut(copper, rules), before),
      items: [role, ...(pack?.items ?? []), ...spells].map((item) => copyOf(play, item)),
    });

    const { level, hp } = fortune;
    const money = moneyInWords(copper, rules);
    const values = { name: doc.name, role: role.name, level, hp, scores: scoresInWords(scores) };
    play.note(say("PRIMROSE.Outfit.Note.Built", values), doc);
    if (pack) play.note(say("PRIMROSE.Outfit.Note.Pack", { goods: listOf(pack.items.map(nameAndCount)), money }), doc);
    else play.note(say("PRIMROSE.Outfit.Note.Money", { money }), doc);
    const names = namesOf(spells);
    if (spells.length) play.note(say("PRIMROSE.Outfit.Note.Spells", { spells: names }), doc);
    return announce(play, say("PRIMROSE.Outfit.Card.Built"), role.img ?? doc.img, doc.name);
  },

  describe: describeAnnouncement,
});
