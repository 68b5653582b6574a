import { sendIntent, type Cause } from "../../common/intents.ts";
import type { Play } from "../../common/play.ts";
import { say } from "../../common/text.ts";
import type { Doc, Ref } from "../../common/world.ts";
import { bondsOn, shiftBonds } from "../bonds.ts";
import { hurtOf } from "../character.ts";
import { addLasting } from "../lasting.ts";
import { clearHurt } from "../tracks.ts";
import { isHomebrew, pairsFor, SEX_MOVES, sexMovesOf } from "./moves.ts";
import type { Term, TermKind } from "./terms.ts";

const NUN_BONDS = 2;

function pay(play: Play, who: Ref, amount: number, kind: "price" | "transfer", other: Ref): void {
  const label = say(`PRIMROSE.Intimacy.Cause.${kind}`, { other: other.name });
  const cause: Cause = { id: "intimacy", label, physical: false, harmsOnlyLiving: false };
  sendIntent(play, who, { type: "harm", amount, unit: "hurt", cause, price: true });
}

const APPLY: Record<TermKind, (play: Play, term: Term) => void> = {
  confess(play, { who, other, value }) {
    const values = { name: who.name, other: other.name };
    play.note(say(value ? "PRIMROSE.Intimacy.Note.Confessed" : "PRIMROSE.Intimacy.Note.Secret", values));
    if (value) shiftBonds(play, other, who, NUN_BONDS);
    else shiftBonds(play, who, other, NUN_BONDS);
  },
  token(play, { who, other, value }) {
    if (!value) return;
    addLasting(play, who, "token", other);
    play.note(say("PRIMROSE.Intimacy.Note.Token", { name: who.name, other: other.name }), who);
  },
  heal(play, { who, value }) {
    if (value) sendIntent(play, who, { type: "heal", amount: value, unit: "hurt" });
  },
  price(play, { who, other, value }) {
    if (!value) return;
    shiftBonds(play, who, other, value);
    pay(play, who, value, "price", other);
  },
  transfer(play, { who, other, value }) {
    if (!value) return;
    const [giver, taker] = value > 0 ? [who, other] : [other, who];
    const doc = play.require(giver.uuid);
    // Healing that a sea has multiplied may have left her less than she agreed to give.
    const amount = Math.min(Math.abs(value), hurtOf(doc));
    clearHurt(play, doc, amount);
    pay(play, taker, amount, "transfer", giver);
  },
};

/** Everyone's moves at once. `people` are as they stood before the scene, which is what conditions read. */
export function applyMoves(play: Play, people: readonly Doc[], terms: readonly Term[]): void {
  for (const [amazon, partner] of pairsFor(people, SEX_MOVES.amazon)) {
    if (!bondsOn(amazon, partner.uuid)) shiftBonds(play, amazon, partner, 1);
    if (!bondsOn(partner, amazon.uuid)) shiftBonds(play, partner, amazon, 1);
  }
  for (const [doll, partner] of pairsFor(people, SEX_MOVES.corpseDoll)) shiftBonds(play, partner, doll, 1);
  for (const term of terms) APPLY[term.kind](play, term);
  for (const doc of people) {
    for (const { name: move } of sexMovesOf(doc).filter(isHomebrew)) {
      play.note(say("PRIMROSE.Intimacy.Note.Homebrew", { name: doc.name, move }), doc);
    }
  }
  if (!play.notes.length) play.note(say("PRIMROSE.Intimacy.Note.Nothing"));
}
