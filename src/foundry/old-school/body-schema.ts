import { ABILITIES } from "../../rules/old-school/abilities.ts";
import { MAX_HIT_POINTS } from "../../rules/old-school/delver.ts";
import { MAX_MODIFIER, REACHES } from "../../rules/old-school/modifiers.ts";
import { count, decimal, flag, group, html, list, oneOf, text, whole } from "../common/fields.ts";

/** The pieces that this game's models share. */

export const bonus = () => whole(0, { min: -MAX_MODIFIER, max: MAX_MODIFIER });

export const eachAbility = <Field>(field: () => Field) => ({
  str: field(),
  int: field(),
  wis: field(),
  dex: field(),
  con: field(),
  cha: field(),
});

export const eachSave = <Field>(field: () => Field) => ({
  death: field(),
  wands: field(),
  paralysis: field(),
  breath: field(),
  spells: field(),
});

export const purse = () => group({ pp: count(), gp: count(), ep: count(), sp: count(), cp: count() });

export const bodySchema = () => ({
  epithet: text(),
  hp: group({ value: whole(0, { min: 0, max: MAX_HIT_POINTS }), max: whole(0, { min: 0, max: MAX_HIT_POINTS }) }),
  modifiers: list({
    id: text(),
    value: bonus(),
    applies: oneOf(REACHES, "all"),
    abilities: new foundry.data.fields.ArrayField(oneOf(ABILITIES, "str")),
    source: text(),
    key: text(),
    start: whole(0, {}),
    length: count(),
  }),
  lights: list({
    id: text(),
    item: text(),
    name: text(),
    radius: count(),
    start: decimal(0, {}),
    length: decimal(0, { min: 0 }),
    lit: flag(true),
    inLamp: flag(),
  }),
  coins: purse(),
  countedCoin: count(),
  alignment: text(),
  notes: html(),
  gmNotes: html(),
});
