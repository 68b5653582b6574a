import { namesOf, say, type Text } from "../../../rules/common/text.ts";
import { bondCount } from "../../../rules/dungeon-bitches/bonds.ts";
import { sexMovesOf } from "../../../rules/dungeon-bitches/intimacy/moves.ts";
import { isUnanimous, spokenFor, type Proposal } from "../../../rules/dungeon-bitches/intimacy/proposal.ts";
import type { Rehearsal } from "../../../rules/dungeon-bitches/intimacy/scene.ts";
import type { Term } from "../../../rules/dungeon-bitches/intimacy/terms.ts";
import { traitsOf } from "../../../rules/dungeon-bitches/move.ts";
import { intimacyMode } from "./setting.ts";
import { lacksGM } from "./voices.ts";

function optionLabel({ kind, who, other }: Term, value: number): Text {
  const names = { name: who.name, other: other.name };
  if (!value) return say(`PRIMROSE.Intimacy.No.${kind}`, names);
  const direction = value > 0 ? names : { name: other.name, other: who.name };
  return say(`PRIMROSE.Intimacy.Yes.${kind}`, { ...direction, amount: Math.abs(value), bonds: bondCount(value) });
}

function termContext(term: Term, hers: string[], isSealed: boolean): object {
  const { id, kind, who, other, min, max, value } = term;
  const values = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  return {
    id,
    label: say(`PRIMROSE.Intimacy.Term.${kind}`, { name: who.name, other: other.name }),
    chosen: optionLabel(term, value),
    maySet: !isSealed && min < max && term.setBy.some((uuid) => hers.includes(uuid)),
    options: values.map((option) => ({ value: option, label: optionLabel(term, option), isChosen: option === value })),
  };
}

function statusOf(proposal: Proposal, { people }: Rehearsal): Text | undefined {
  if (isUnanimous(proposal)) {
    return say(lacksGM(proposal) ? "PRIMROSE.Intimacy.Status.AgreedNoGM" : "PRIMROSE.Intimacy.Status.Agreed");
  }
  if (!proposal.agreed.includes(game.user.id)) {
    return lacksGM(proposal) ? say("PRIMROSE.Intimacy.Status.NoGM") : undefined;
  }
  const awaited = people.filter(({ uuid }) => !proposal.agreed.includes(proposal.voices[uuid] ?? ""));
  return say("PRIMROSE.Intimacy.Status.Waiting", { names: namesOf(awaited) });
}

export function sceneContext(proposal: Proposal, rehearsal: Rehearsal): object {
  const hers = spokenFor(proposal, game.user.id);
  return {
    intro: say(intimacyMode() === "written" ? "PRIMROSE.Intimacy.Intro.Written" : "PRIMROSE.Intimacy.Intro.Intimacy"),
    people: rehearsal.people.map((doc) => ({
      uuid: doc.uuid,
      name: doc.name,
      img: doc.img,
      player: game.users.get(proposal.voices[doc.uuid] ?? "")?.name,
      hasAgreed: proposal.agreed.includes(proposal.voices[doc.uuid] ?? ""),
      moves: sexMovesOf(doc).map((item) => ({ name: item.name, effect: traitsOf(item).trigger })),
    })),
    terms: rehearsal.terms.map((term) => termContext(term, hers, proposal.isSealed)),
    summary: rehearsal.summary,
    breaks: rehearsal.breaks.map(({ name }) => say("PRIMROSE.Warning.Breaks", { name })),
    agree: say("PRIMROSE.Intimacy.AgreeFor", {
      names: namesOf(rehearsal.people.filter(({ uuid }) => hers.includes(uuid))),
    }),
    hasAgreed: proposal.agreed.includes(game.user.id),
    revision: proposal.revision,
    status: statusOf(proposal, rehearsal),
  };
}
