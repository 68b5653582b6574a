import { DELVER } from "../../../rules/old-school/delver.ts";
import { bodyOf, isDead } from "../../../rules/old-school/fighter.ts";
import { MONSTER } from "../../../rules/old-school/monster.ts";
import { setDead } from "../../../rules/old-school/vitals.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import type { Feature } from "../../common/feature.ts";
import { playDeeds } from "./deeds.ts";
import { acceptWeaponsOnHotbar } from "./hotbar.ts";
import { playContext } from "./play-context.ts";
import { dropSpell, spellContext } from "./spell-context.ts";

/** Rolls, attacks, spells and timed modifiers, for delvers and monsters alike. */
export const play: Feature = {
  register: acceptWeaponsOnHotbar,
  partials: {
    "primrose-attacks": "systems/primrose/templates/old-school/play/attacks.hbs",
    "primrose-hit-points": "systems/primrose/templates/old-school/play/hit-points.hbs",
    "primrose-log-masthead": "systems/primrose/templates/old-school/masthead.hbs",
    "primrose-spells": "systems/primrose/templates/old-school/play/spells.hbs",
    "primrose-timed": "systems/primrose/templates/old-school/play/timed.hbs",
    "primrose-timed-fields": "systems/primrose/templates/old-school/play/timed-fields.hbs",
    "primrose-trials": "systems/primrose/templates/old-school/play/trials.hbs",
  },
  tools: [
    {
      label: "PRIMROSE.Referee.Open",
      glyph: "d20",
      isOffered: () => game.user.isGM && game.actors.some(({ type }) => type === DELVER || type === MONSTER),
      open: async () => (await import("./referee-window.ts")).openReferee(),
    },
  ],
  statuses: [
    {
      id: "dead",
      name: "PRIMROSE.Vitals.Dead",
      img: "systems/primrose/icons/death-skull.svg",
      isOn: (actor) => (bodyOf(docOf(actor)) ? isDead(docOf(actor)) : undefined),
      toggle: ({ uuid }, active) => ledger().start(setDead, uuid, { active }),
    },
  ],
  deeds: playDeeds,
  context(actor, tab) {
    const doc = docOf(actor);
    return bodyOf(doc) && { ...playContext(doc), ...(tab === "spells" && spellContext(doc)) };
  },
  dropItem: dropSpell,
};
