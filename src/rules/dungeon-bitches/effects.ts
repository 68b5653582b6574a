import type { Chooser } from "../common/choice.ts";
import { sendIntent } from "../common/intents.ts";
import { sum } from "../common/numbers.ts";
import type { Play } from "../common/play.ts";
import { defineSequel, runSequel } from "../common/rulebook.ts";
import { say } from "../common/text.ts";
import { refTo, type Doc, type Ref } from "../common/world.ts";
import { bondsOn, shiftBonds } from "./bonds.ts";
import { BITCH } from "./character.ts";
import { askInjury, askLoss, askLoot, askMend, askToRun } from "./follow-ups.ts";
import { giveForward } from "./forward.ts";
import { askGraft } from "./powers/flesh.ts";
import { makeHelpless } from "./helpless.ts";
import { hasMove, moveName, type Boost, type Effect, type Role } from "./move.ts";
import { currentRoll, record, type RollState } from "./roll-state.ts";
import { LASH_OUT } from "./roll-terms.ts";
import { giveExperience } from "./tracks.ts";
import { strikeVictim } from "./violence.ts";

/** One effect on its way to one actor. `on` is filled in for a Bond. */
interface Landing {
  play: Play;
  state: RollState;
  effect: Effect;
  doc: Doc;
  on: Ref[];
}

function amountOf({ state, effect, doc }: Landing, kind?: Boost): number {
  const base = effect.stake ? (state.stake ?? 0) : effect.amount;
  const bought = state.boosts.filter(({ boost, on }) => effect.who === "target" && boost === kind && on === doc.uuid);
  return base + sum(bought.map(({ count }) => count));
}

/** The point that Military Training spares her, once in each Lash Out of hers. */
function spared({ play, state, effect, doc }: Landing): number {
  const isCost = state.move?.slug === LASH_OUT && doc.uuid === state.roller.uuid && !effect.price;
  if (!isCost || state.wasSpared || !hasMove(doc, "military-training")) return 0;
  record(play, { type: "spared" });
  play.note(say("PRIMROSE.Note.Spared", { move: moveName(doc, "military-training"), name: doc.name }), doc);
  return 1;
}

function seizeBonds({ play, doc, on, effect }: Landing): void {
  for (const other of on) {
    const lost = -shiftBonds(play, other, doc, -bondsOn(play.draft.read(other.uuid), doc.uuid));
    shiftBonds(play, doc, other, lost + effect.amount);
  }
}

const HANDLERS: Record<Effect["type"], (landing: Landing) => void> = {
  hurt(landing) {
    const { play, doc, state, effect } = landing;
    sendIntent(play, doc, {
      type: "harm",
      amount: amountOf(landing, "hurt") - spared(landing),
      unit: "hurt",
      cause: state.cause,
      price: effect.price,
    });
    const { rider } = state;
    if (effect.stake && rider) play.afterwards(() => runSequel(play, rider, doc));
  },
  heal(landing) {
    sendIntent(landing.play, landing.doc, { type: "heal", amount: amountOf(landing, "heal"), unit: "hurt" });
  },
  experience(landing) {
    giveExperience(landing.play, landing.doc, amountOf(landing));
  },
  bond({ play, doc, on, effect }) {
    for (const other of on) shiftBonds(play, doc, other, effect.amount);
  },
  forward({ play, doc, effect }) {
    if (doc.type === BITCH) giveForward(play, doc, { value: effect.amount, reason: effect.text, from: "" });
  },
  injury: askInjury,
  loseBelonging: askLoss,
  gainBelonging: askLoot,
  runOrBreak: askToRun,
  endure(landing) {
    strikeVictim(landing.play, landing.state, landing.doc, amountOf(landing, "hurt"));
  },
  seizeBonds,
  mend: askMend,
  graft({ play, state, doc }) {
    askGraft(play, state.roller, doc);
  },
  helpless({ play, state, doc }) {
    makeHelpless(play, doc, { what: state.title });
  },
};

type Pending = { effect: Effect; chooser: Chooser };

const pickSomeone = defineSequel<Pending>("dungeon-bitches.pickSomeone", (play, { effect, chooser }, { values }) => {
  applyEffect(play, effect, chooser, refTo(play.require(String(values.who))));
});

export const effectSequels = [pickSomeone];

/** Nothing, when the table has yet to say who is meant. */
function cast(role: Role, state: RollState, chooser: Chooser, someone: Ref | undefined): Ref[] | undefined {
  if (role === "party") return state.party;
  if (role === "self") return [state.roller];
  if (role === "chooser") return [chooser === "gm" ? state.roller : chooser];
  if (role === "target" && state.target) return state.targets.map(({ ref }) => ref);
  return someone && [someone];
}

function applyEffect(play: Play, effect: Effect, chooser: Chooser, someone?: Ref): void {
  const state = currentRoll(play);
  const who = cast(effect.who, state, chooser, someone);
  const isBond = effect.type === "bond" || effect.type === "seizeBonds";
  const on = isBond ? cast(effect.on, state, chooser, someone) : [];
  if (who && on) {
    for (const ref of who) {
      const doc = play.find(ref);
      if (doc) HANDLERS[effect.type]({ play, state, effect, doc, on });
    }
    return;
  }
  // Most fights are with nameless monsters, who have no pain to endure.
  if (effect.type === "endure") return;
  const side = who ? "On" : "Who";
  const prompt = say(
    isBond ? `PRIMROSE.Pick.Bond.${side}` : effect.type === "hurt" ? "PRIMROSE.Pick.Hurt" : "PRIMROSE.Pick.Anyone",
  );
  play.ask({
    prompt,
    choosers: [chooser],
    wants: "one",
    options: [{ id: "pick", label: say("PRIMROSE.Pick.Button"), requires: ["who"] }],
    fields: [{ id: "who", type: "actor", label: prompt, except: [state.roller.uuid] }],
    next: pickSomeone.with({ effect, chooser }),
  });
}

export function applyEffects(play: Play, effects: readonly Effect[], chooser: Chooser): void {
  for (const effect of effects) applyEffect(play, effect, chooser);
}
