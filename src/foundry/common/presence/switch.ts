import { borrowerOf, hasPresence, isAway, setPresence } from "../../../rules/common/presence.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import { ledger } from "../ledger/connection.ts";
import { docOf } from "../ledger/store.ts";
import { accepted, prompt } from "../windows/prompt.ts";

/** The one switch on a character's sheet: here, away, or lent to another player. */

function borrower(actor: Actor.Implementation): User.Implementation | undefined {
  return game.users.get(borrowerOf(docOf(actor)));
}

/** What the `primrose-presence` partial reads. */
export function presenceOf(actor: Actor.Implementation): { label: Text; isUsual: boolean } | undefined {
  const [doc, player] = [docOf(actor), borrower(actor)];
  if (!hasPresence(doc) || actor.isToken || actor.pack) return undefined;
  if (isAway(doc)) return { label: say("PRIMROSE.Presence.Away"), isUsual: false };
  if (!player) return { label: say("PRIMROSE.Presence.Here"), isUsual: true };
  const key = actor.testUserPermission(player, "OWNER") ? "PRIMROSE.Presence.Lent" : "PRIMROSE.Presence.Pending";
  return { label: say(key, { player: player.name }), isUsual: false };
}

function optionsFor(actor: Actor.Implementation): object {
  const [away, lentTo] = [isAway(docOf(actor)), borrower(actor)];
  const isBorrower = lentTo?.id === game.user.id;
  const others = game.users.filter((user) => !user.isGM && !actor.testUserPermission(user, "OWNER"));
  const back = isBorrower ? "GiveBack" : lentTo ? "TakeBack" : "ComeBack";
  return {
    back: (away || lentTo) && say(`PRIMROSE.Presence.Back.${back}`),
    away,
    mayLend: !isBorrower,
    players: others.map(({ id, name }) => ({ id, name })),
    awaitsGM: !game.users.activeGM,
  };
}

export function askPresence(actor: Actor.Implementation): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Presence.Title",
    template: "systems/primrose/templates/common/presence-prompt.hbs",
    width: 320,
    context: () => optionsFor(actor),
    submit(entries) {
      const player = game.users.get(entries.text("lendTo"));
      const input = player
        ? { state: "lent" as const, player: { id: player.id, name: player.name } }
        : { state: entries.has("away") ? ("away" as const) : ("here" as const) };
      return accepted(ledger().start(setPresence, actor.uuid, input));
    },
  });
}
