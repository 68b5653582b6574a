import { CLASS } from "../../rules/old-school/class.ts";
import { DELVER } from "../../rules/old-school/delver.ts";
import { ARMOUR, GEAR, WEAPON } from "../../rules/old-school/items.ts";
import { MONSTER } from "../../rules/old-school/monster.ts";
import { PARTY, partyIn } from "../../rules/old-school/party.ts";
import { SPELL } from "../../rules/old-school/spells.ts";
import { addMember } from "../../rules/old-school/travel/muster.ts";
import { gathered } from "../common/feature.ts";
import { registerFor } from "../common/games.ts";
import { ledger } from "../common/ledger/connection.ts";
import type { Subject } from "../common/subject.ts";
import { registerActorSheet, registerItemSheet } from "../common/windows/register-sheet.ts";
import { FEATURES } from "./features.ts";
import { FormSheet } from "./items/form-sheet.ts";
import { MonsterSheet } from "./monsters/monster-sheet.ts";
import { useItem } from "./play/hotbar.ts";
import { registerHouseRules } from "./settings.ts";
import { DelverSheet, PartySheet } from "./sheets.ts";

const features = gathered(FEATURES);

export const oldSchool: Subject = {
  ...features,
  id: "old-school",
  game: "old-school",
  register() {
    registerActorSheet(DELVER, DelverSheet);
    registerActorSheet(MONSTER, MonsterSheet);
    registerActorSheet(PARTY, PartySheet);
    for (const type of [WEAPON, ARMOUR, GEAR, SPELL] as const) registerItemSheet(type, FormSheet);
    const bars = { bar: ["hp"], value: [] };
    CONFIG.Actor.trackableAttributes = { ...CONFIG.Actor.trackableAttributes, [DELVER]: bars, [MONSTER]: bars };
    registerFor("old-school", registerHouseRules);
    features.register();
  },
  artwork: {
    [DELVER]: "systems/primrose/icons/hooded-figure.svg",
    [MONSTER]: "systems/primrose/icons/goblin-head.svg",
    [PARTY]: "systems/primrose/icons/three-friends.svg",
    [CLASS]: "systems/primrose/icons/tied-scroll.svg",
    [WEAPON]: "systems/primrose/icons/broadsword.svg",
    [ARMOUR]: "systems/primrose/icons/leather-armor.svg",
    [GEAR]: "systems/primrose/icons/knapsack.svg",
    [SPELL]: "systems/primrose/icons/scroll-unfurled.svg",
  },
  api: { useItem },
  starter: async () => (await import("./starter.ts")).starter,
  membersOf: (group) => partyIn(group)?.members,
  enlist: ({ type, uuid }, member) => (type === PARTY ? ledger().start(addMember, uuid, { member }) : undefined),
  outlook: async () => (await import("../../rules/old-school/outlook.ts")).outlook,
  selfChecks: async () => (await import("./self-checks.ts")).gatherChecks(),
};
