import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import { checkedValues } from "../../common/fields.ts";
import { line } from "../../common/input.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import { refuseIfBroken, requireCharacter, type Lasting } from "../character.ts";
import { immunityName } from "../immunity.ts";
import { removeLasting } from "../lasting.ts";
import { findMove, hasMove } from "../move.ts";
import { auraName, blazePowers } from "./blaze.ts";
import { fleshPowers } from "./flesh.ts";
import { habitPowers } from "./habits.ts";
import type { Power } from "./power.ts";
import { research } from "./research.ts";
import { witchcraftPowers } from "./witchcraft.ts";

export const POWERS: readonly Power[] = [...habitPowers, ...fleshPowers, ...blazePowers, ...witchcraftPowers, research];

const useInput = v.object({ power: line, values: v.optional(v.record(line, v.union([line, v.boolean()])), {}) });

export const usePower = defineProcedure(useInput, {
  id: "dungeon-bitches.usePower",

  start(play, input) {
    const { doc } = requireCharacter(play, play.home.uuid);
    refuseIfBroken(doc);
    const power = POWERS.find(({ id }) => id === input.power);
    if (!power) throw new Refusal("PRIMROSE.Refused.UnknownRule", { rule: input.power });
    const move = hasMove(doc, power.move) ? findMove(doc, power.move) : undefined;
    if (!move) throw new Refusal("PRIMROSE.Refused.NoSuchMove", { name: doc.name, move: power.move });
    const lock = power.lock?.(doc);
    if (lock) throw new Refusal("PRIMROSE.Refused.PowerLocked", { name: doc.name, lock });

    power.use(play, doc, checkedValues(play.draft, power.form?.(doc) ?? {}, input.values));
    return announce(play, move.name, move.img ?? "", doc.name);
  },

  describe: describeAnnouncement,
});

/** One entry, in words. */
export function lastingName(entry: Lasting): Text {
  const { kind, text, name } = entry;
  if (kind === "immunity") return say("PRIMROSE.Lasting.Line.immunity", { cause: immunityName(entry) });
  if (kind === "aura") return say("PRIMROSE.Lasting.Line.aura", { effect: auraName(entry.key) });
  if (kind === "spell" && !name) return text;
  return say(`PRIMROSE.Lasting.Line.${kind}`, { text, name });
}

/** A puppet is destroyed, a spell runs out, a token is lost. It costs nothing, and shows only in her history. */
export const endLasting = defineProcedure(v.object({ id: line }), {
  id: "dungeon-bitches.endLasting",

  start(play, { id }) {
    const { doc, character } = requireCharacter(play, play.home.uuid);
    const entry = character.lasting.find((candidate) => candidate.id === id);
    if (!entry) throw new Refusal("PRIMROSE.Refused.NoSuchItem", { name: doc.name });
    removeLasting(play, doc, entry);
    return say("PRIMROSE.Lasting.Ended", { what: lastingName(entry) });
  },
});
