import { distinct, type Ref } from "../../../rules/common/world.ts";
import { COMBATANT_TYPES, FOE_TYPES } from "../../../rules/crossovers/combatants.ts";
import { ADVENTURER, isDown } from "../../../rules/tarot/adventurer.ts";
import { beginChallenge, changeRoster } from "../../../rules/tarot/challenge/roster.ts";
import { figuresIn, SIDES, type Side } from "../../../rules/tarot/challenge/state.ts";
import { isChallengeOn } from "../../../rules/tarot/decks.ts";
import { acquaintances, targeted } from "../../common/acquaintances.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf, store } from "../../common/ledger/store.ts";
import { theTable } from "../../common/table/table.ts";
import { accepted, prompt } from "../../common/windows/prompt.ts";

type Candidate = Ref & { type: string; img: string; side: Side | "" };

function candidate(actor: Actor.Implementation, isIn: boolean): Candidate {
  const { uuid, name, type, img } = docOf(actor);
  const side = actor.type === ADVENTURER || actor.hasPlayerOwner ? "guild" : "foes";
  return { uuid, name, type, img, side: isIn ? side : "" };
}

/** A Combat's tokens are ticked, but for hidden ones, whose names the window would give away. With none, the guild is. */
function candidates(combat: Combat.Implementation | undefined): Candidate[] {
  const isNew = !isChallengeOn(store);
  const fighting = figuresIn(store).map(({ doc: { uuid, name, type, img }, side }) => ({
    uuid,
    name,
    type,
    img,
    side,
  }));
  const combatants = (combat?.combatants.contents ?? []).flatMap(({ actor, hidden }) =>
    actor ? [candidate(actor, isNew && !hidden)] : [],
  );
  const isAtHand = (actor: Actor.Implementation): boolean =>
    actor.type === ADVENTURER && !docOf(actor).system.away && !isDown(docOf(actor));
  const tokens = (game.scenes.current?.tokens.contents ?? []).flatMap(({ actor }) =>
    actor?.isToken && FOE_TYPES.includes(actor.type) ? [actor] : [],
  );
  const directory = acquaintances()
    .map(({ actor }) => actor)
    .filter((actor) => COMBATANT_TYPES.includes(actor.type) && !tokens.some(({ id }) => id === actor.id));
  return distinct([
    ...fighting,
    ...combatants,
    ...targeted().map(({ actor }) => candidate(actor, true)),
    ...[...directory, ...tokens].map((actor) => candidate(actor, isNew && !combatants.length && isAtHand(actor))),
  ]);
}

/** Asks the GM who fights, and begins a Challenge or changes the one that is on. */
export function askRoster(
  combat: Combat.Implementation | undefined = game.combats.find(({ active }) => active) ?? game.combats.contents[0],
): Promise<unknown> {
  const [all, isOn] = [candidates(combat), isChallengeOn(store)];
  const rows = all.map((row) => ({
    ...row,
    // One creature may be in the world once for each game.
    kind: all.some(({ name, type }) => name === row.name && type !== row.type) && `TYPES.Actor.${row.type}`,
    sides: ["", ...SIDES].map((id) => ({
      id,
      isChosen: id === row.side,
      label: `PRIMROSE.Challenge.Side.${id || "out"}`,
    })),
  }));
  return prompt({
    title: "PRIMROSE.Challenge.Roster.Title",
    template: "systems/primrose/templates/tarot/challenge/roster.hbs",
    width: 440,
    context: () => ({ rows, isOn }),
    async submit(entries) {
      const on = (side: Side): string[] => all.map(({ uuid }) => uuid).filter((uuid) => entries.text(uuid) === side);
      return accepted(
        ledger().start(isOn ? changeRoster : beginChallenge, (await theTable()).uuid, {
          guild: on("guild"),
          foes: on("foes"),
        }),
      );
    },
  });
}
