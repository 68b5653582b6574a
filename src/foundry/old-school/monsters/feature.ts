import { MONSTER, monsterOf } from "../../../rules/old-school/monster.ts";
import { rollAppearing } from "../../../rules/old-school/monsters/appearing.ts";
import { setFled } from "../../../rules/old-school/monsters/flight.ts";
import { rollMonsterHitPoints } from "../../../rules/old-school/monsters/hit-points.ts";
import { forgetPasses, morale } from "../../../rules/old-school/monsters/morale.ts";
import { registerTurnOrder } from "../../common/combat.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import type { Feature } from "../../common/feature.ts";
import { sendRoll } from "../play/sending.ts";
import { followCombats, registerRoundSetting } from "./rounds.ts";
import { sideOrder } from "./side-order.ts";
import { addAttack, removeAttack } from "./stat-edits.ts";
import { PrimroseToken } from "./token.ts";

/** Stat blocks, reaction, morale and side initiative. */
export const monsters: Feature = {
  register() {
    CONFIG.Token.documentClass = PrimroseToken;
    registerTurnOrder(sideOrder);
    registerRoundSetting();
  },
  ready: followCombats,
  partials: {
    "primrose-monster-encounter": "systems/primrose/templates/old-school/monsters/encounter.hbs",
    "primrose-monster-form": "systems/primrose/templates/old-school/monsters/stat-form.hbs",
    "primrose-monster-readings": "systems/primrose/templates/old-school/monsters/readings.hbs",
  },
  tools: [
    {
      label: "PRIMROSE.Morale.Title",
      glyph: "flag",
      isOffered: () => game.user.isGM && game.actors.some(({ type }) => type === MONSTER),
      open: async () => (await import("./prompts.ts")).askMorale(),
    },
  ],
  statuses: [
    {
      id: "fled",
      name: "PRIMROSE.Monster.Fled",
      img: "systems/primrose/icons/run.svg",
      isOn: (actor) => monsterOf(docOf(actor))?.fled,
      toggle: ({ uuid }, active) => ledger().start(setFled, uuid, { active }),
    },
  ],
  deeds: {
    addMonsterAttack: addAttack,
    removeMonsterAttack: removeAttack,
    rollMonsterHitPoints: ({ uuid }) => ledger().start(rollMonsterHitPoints, uuid, {}),
    rollAppearing: ({ uuid }) => ledger().start(rollAppearing, uuid, {}, { mode: "gm" }),
    rollReaction: async (actor) => (await import("./prompts.ts")).askReaction(actor),
    checkMorale: (actor) => sendRoll(morale, actor, {}),
    askMorale: async (actor) => (await import("./prompts.ts")).askMorale(actor),
    forgetPasses: ({ uuid }) => ledger().start(forgetPasses, uuid, {}),
    toggleFled: (actor) => ledger().start(setFled, actor.uuid, { active: !monsterOf(docOf(actor))?.fled }),
  },
  selfChecks: async () => (await import("./self-checks.ts")).monsterChecks,
};
