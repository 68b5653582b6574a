import { answerOrder } from "../../ledger/card-view.ts";
import { viewHistory } from "../../ledger/history-view.ts";
import { takeAdvance } from "../../rules/dungeon-bitches/advances.ts";
import { bondsOn } from "../../rules/dungeon-bitches/bonds.ts";
import { BITCH, BREAKING_POINT, DEATHS_DOOR, TRACK_LENGTH } from "../../rules/dungeon-bitches/character.ts";
import { askForMove, give } from "../../rules/dungeon-bitches/gm-moves.ts";
import { movesOf } from "../../rules/dungeon-bitches/move.ts";
import { roll } from "../../rules/dungeon-bitches/roll.ts";
import { spendBond } from "../../rules/dungeon-bitches/spend-bond.ts";
import { ledger, viewer } from "../common/ledger/connection.ts";
import { docOf } from "../common/ledger/store.ts";
import { applied, demand, eventually, type Stage, type SubjectChecks } from "../common/self-check/check.ts";
import { cardOf, drawnCard, messageOf } from "../common/self-check/looking.ts";
import type { Scratch } from "../common/self-check/scratch.ts";
import { BASIC_MOVES, characterIn } from "./bitch-model.ts";

/** Whispered to herself, so that the check does not fill the table's chat. */
const QUIETLY = { mode: "self" } as const;

async function stage(scratch: Scratch): Promise<Stage> {
  const other = await scratch.actor({ type: BITCH });
  const own = await scratch.actor({
    type: BITCH,
    system: { bonds: [{ uuid: other.uuid, name: other.name, count: 2 }] },
  });
  return { own, other };
}

/** A step on two characters, sent twice at once, and then undone. */
async function offerAndUndo({ own, other }: Stage, use: "offer" | "help"): Promise<void> {
  const { action } = await applied(ledger().start(spendBond, own.uuid, { on: other.uuid, use }, QUIETLY));
  demand(bondsOn(docOf(own), other.uuid) === 1, "one Bond to be spent");
  const [place] = cardOf(own.uuid, action).places;
  if (place) {
    const order = answerOrder(cardOf(own.uuid, action).action, place, "accept");
    await applied(ledger().send(order));
    await applied(ledger().send(order));
  }
  const gained = (): number => (characterIn(other)?.experience ?? 0) + (characterIn(other)?.forward.length ?? 0);
  demand(gained() === 1, "the other character to change, once");
  await drawnCard(action);
  const { undo } = cardOf(own.uuid, action);
  demand(undo, "an Undo");
  await applied(ledger().send(undo));
  demand(gained() === 0 && bondsOn(docOf(own), other.uuid) === 2, "Undo to put both back");
}

export const selfChecks: SubjectChecks = {
  stage,

  gm: {
    async newCharacter(scratch) {
      const actor = await scratch.actor({ type: BITCH });
      const basic = game.packs.get(BASIC_MOVES)?.index.size;
      demand(basic && movesOf(docOf(actor)).length === basic, "each basic move once");
      demand(actor.prototypeToken.actorLink && actor.prototypeToken.sight.enabled, "a linked token with sight");
    },

    step: async (scratch) => offerAndUndo(await stage(scratch), "offer"),

    async cards(scratch) {
      const { own, other } = await stage(scratch);
      await own.update({ system: { experience: TRACK_LENGTH } });
      for (const { _id: move } of movesOf(docOf(own))) {
        const { action } = await applied(ledger().start(roll, own.uuid, { move, target: other.uuid }, QUIETLY));
        const total = (await drawnCard(action)).querySelector(".primrose-dice__total")?.textContent;
        demand(total === String(messageOf(action).rolls[0]?.total), "the card and its Roll to agree");
      }
      for (const sending of [
        () => ledger().start(give, own.uuid, { gift: "hurt", to: [other.uuid], amount: 1 }, QUIETLY),
        () => ledger().start(askForMove, own.uuid, { to: [other.uuid], stat: "hard" }, QUIETLY),
        () => ledger().start(takeAdvance, own.uuid, { kind: "hard" }, QUIETLY),
      ]) {
        await drawnCard((await applied(sending())).action);
      }
    },

    async tokenIcons(scratch) {
      const actor = await scratch.actor({ type: BITCH });
      await actor.modifyTokenAttribute("hurt", DEATHS_DOOR, false, true);
      await eventually(() => actor.statuses.has("deathsDoor"), "a bar edit to bring the Death's Door icon");
      demand(
        viewHistory(ledger().context, viewer(), actor.uuid)[0]?.type === "edit",
        "the bar edit to be in her history",
      );
      await actor.toggleStatusEffect("deathsDoor");
      await eventually(() => !actor.statuses.size, "toggling the icon to remove it");
      demand(characterIn(actor)?.hurt.value === DEATHS_DOOR - 1, "her Hurt to follow the icon");
      await actor.modifyTokenAttribute("hurt", BREAKING_POINT + 1, false, true);
      await eventually(() => actor.statuses.has("broken"), "a full bar to bring the Broken icon");
    },
  },

  player: {
    playerStep: (given) => offerAndUndo(given, "help"),

    async playerBlindRoll({ own }) {
      const { action } = await applied(ledger().start(roll, own.uuid, { stat: "hard" }, { mode: "blind" }));
      const message = messageOf(action);
      demand(message.author?.isSelf, "the GM to post the card in her name");
      demand(!(await message.renderHTML()).querySelector(".primrose-card"), "her blind roll to show her no card");
    },
  },
};
