import * as v from "valibot";
import { announce, describeAnnouncement } from "../common/announcement.ts";
import { line, uuid } from "../common/input.ts";
import { defineProcedure, defineSequel } from "../common/rulebook.ts";
import { Refusal, say } from "../common/text.ts";
import { refTo, type Doc, type Ref } from "../common/world.ts";
import { shiftBonds, spendBonds } from "./bonds.ts";
import { BITCH, refuseIfBroken } from "./character.ts";
import { giveForward } from "./forward.ts";
import { hasMove, moveName } from "./move.ts";
import { giveExperience } from "./tracks.ts";

export const BOND_USES = ["offer", "help", "hinder", "heal", "hurt"] as const;
export type BondUse = (typeof BOND_USES)[number];

/** Between two PCs, healing and hurting more are bought with the move itself, where they have numbers to change. */
export function usesBetween(holder: Pick<Doc, "type">, other: Pick<Doc, "type">): BondUse[] {
  const bothPlay = holder.type === BITCH && other.type === BITCH;
  return BOND_USES.filter((use) => !bothPlay || (use !== "heal" && use !== "hurt"));
}

const answerOffer = defineSequel<{ from: Ref; to: Ref }>(
  "dungeon-bitches.answerOffer",
  (play, { from, to }, { option }) => {
    const holder = play.draft.read(from.uuid);
    if (option === "accept") giveExperience(play, to, 1);
    else if (holder && hasMove(holder, "spiritual-adviser")) {
      play.note(
        say("PRIMROSE.Note.Adviser", { move: moveName(holder, "spiritual-adviser"), name: holder.name }),
        holder,
      );
      shiftBonds(play, holder, to, 1);
    }
  },
);

export const offerSequels = [answerOffer];

/** A Bond spent away from any roll: an offer, a push on her next roll, or something in the fiction. */
export const spendBond = defineProcedure(
  v.object({ on: uuid, use: v.picklist(BOND_USES), request: v.optional(line, "") }),
  {
    id: "dungeon-bitches.spendBond",

    start(play, { on, use, request }) {
      const [holder, other] = [play.require(play.home.uuid), play.require(on)];
      const purpose = say(`PRIMROSE.Spend.Use.${use}`);
      refuseIfBroken(other);
      if (!usesBetween(holder, other).includes(use))
        throw new Refusal("PRIMROSE.Refused.SpendWithMove", { use: purpose });
      spendBonds(play, holder, other, 1, purpose);

      if (use === "offer") {
        play.ask({
          prompt: request
            ? say("PRIMROSE.Offer.Prompt", { request })
            : say("PRIMROSE.Offer.Unspoken", { name: holder.name }),
          choosers: [refTo(other)],
          wants: "one",
          options: [
            { id: "accept", label: say(other.type === BITCH ? "PRIMROSE.Offer.Accept" : "PRIMROSE.Offer.NpcAccept") },
            { id: "refuse", label: say("PRIMROSE.Offer.Refuse") },
          ],
          next: answerOffer.with({ from: refTo(holder), to: refTo(other) }),
        });
      } else if (other.type === BITCH && (use === "help" || use === "hinder")) {
        giveForward(play, other, { value: use === "help" ? 1 : -1, reason: "", from: holder.name });
      } else {
        play.note(say("PRIMROSE.Note.InFiction"));
      }
      const detail = say("PRIMROSE.Spend.Detail", { name: holder.name, other: other.name });
      const title = say(use === "offer" ? "PRIMROSE.Offer.Title" : "PRIMROSE.Spend.Title");
      return announce(play, title, "systems/primrose/icons/chained-heart.svg", detail);
    },

    describe: describeAnnouncement,
  },
);
