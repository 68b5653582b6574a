/** In Foundry alone, each character needs her ownership set, her player configured, and a drag to every crew. */
import { isAway, setPresence } from "../../../rules/common/presence.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import { actorAt } from "../ledger/actors.ts";
import { ledger } from "../ledger/connection.ts";
import { docOf } from "../ledger/store.ts";
import { players } from "../players.ts";
import { subjects } from "../subject.ts";
import { prompt, type Entries } from "../windows/prompt.ts";
import { inform, warn } from "../words.ts";
import { marksOf, unclaimed } from "./marks.ts";

type Pairing = { user: User.Stored; actor: Actor.Implementation };

function pairings(entries: Entries | undefined): Pairing[] {
  return players().flatMap((user) => {
    const actor = unclaimed().find(({ id }) => id === entries?.text(user.id));
    return actor ? [{ user, actor }] : [];
  });
}

function objection(chosen: Pairing[]): Text | undefined {
  const twice = chosen.find(({ actor }, index) => chosen.findIndex((other) => other.actor === actor) !== index);
  return twice && say("PRIMROSE.ReadyMade.Twice", { name: twice.actor.name });
}

/** Her class if she has one, and otherwise her kind of character. */
function calling(actor: Actor.Implementation): string {
  const role = actor.items.find(({ type }) => type.endsWith("Class"));
  return role?.name ?? game.i18n.localize(`TYPES.Actor.${actor.type}`);
}

function context(entries: Entries | undefined): object {
  const chosen = pairings(entries);
  const rows = players().map((user) => {
    const hers = chosen.find((pairing) => pairing.user === user)?.actor;
    const options = unclaimed().map((actor) => ({
      id: actor.id,
      label: say("PRIMROSE.ReadyMade.Option", { name: actor.name, calling: calling(actor) }),
      isChosen: actor === hers,
    }));
    const about = hers && { img: hers.img, epithet: docOf(hers).system.epithet };
    return { id: user.id, name: user.name, playing: user.character?.name, options, about };
  });
  const problem = objection(chosen);
  return { rows, problem, isBlocked: !!problem || !chosen.length };
}

/** She comes in before she is given away, so that a run that is cut short leaves her on offer. */
async function handOut({ user, actor }: Pairing): Promise<void> {
  if (isAway(docOf(actor))) await ledger().start(setPresence, actor.uuid, { state: "here" });
  for (const group of (marksOf(actor).readyMade?.joins ?? []).flatMap((uuid) => actorAt(uuid) ?? [])) {
    for (const subject of subjects) await subject.enlist?.(group, actor.uuid);
  }
  await actor.update({ ownership: { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
  await user.update({ character: actor.id });
  inform(say("PRIMROSE.ReadyMade.Given", { player: user.name, name: actor.name }));
}

export function openHandOut(): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.ReadyMade.Title",
    template: "systems/primrose/templates/common/hand-out.hbs",
    width: 440,
    context,
    async submit(entries) {
      const chosen = pairings(entries);
      const problem = objection(chosen);
      if (problem) warn(problem);
      if (problem || !chosen.length) return undefined;
      for (const pairing of chosen) await handOut(pairing);
      return true;
    },
  });
}
