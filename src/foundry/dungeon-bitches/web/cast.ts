import { distinct, type Ref } from "../../../rules/common/world.ts";
import { holdsBonds } from "../../../rules/dungeon-bitches/bonds.ts";
import { BITCH, isBroken } from "../../../rules/dungeon-bitches/character.ts";
import { isArchived, isKnown } from "../../common/acquaintances.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { docOf } from "../../common/ledger/store.ts";
import { byName } from "../../common/words.ts";
import { bondHolders, bondsHeldBy } from "../bond-holders.ts";
import { mayArchive } from "../npc-model.ts";

export interface Person extends Ref {
  img?: string;
  /** Someone who is `gone` was deleted, and is known only by the name on the Bonds held on her. */
  kind: "character" | "npc" | "gone";
  isBroken?: boolean;
  /** Whether this user may change the Bonds that she holds. */
  mayEdit?: boolean;
  mayArchive?: boolean;
  /** Whether this user may know of all her Bonds, either way. */
  isOpen?: boolean;
}

export interface Holding {
  holder: Person;
  on: Person;
  count: number;
}

/** Everyone and every Bond that this user may see. Nothing else reaches the window. */
export interface Cast {
  people: Person[];
  holdings: Holding[];
}

function personOf(actor: Actor.Implementation): Person {
  const doc = docOf(actor);
  return {
    uuid: doc.uuid,
    name: doc.name,
    img: doc.img,
    kind: doc.type === BITCH ? "character" : "npc",
    isBroken: isBroken(doc),
    mayEdit: actor.isOwner && holdsBonds(doc),
    mayArchive: mayArchive(actor),
    isOpen: actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER"),
  };
}

function isShown(actor: Actor.Implementation): boolean {
  return isKnown(actor) && !isArchived(actor);
}

export function castOfWeb(): Cast {
  const holders = bondHolders().filter(isShown);
  const holdings = holders.flatMap((actor) =>
    bondsHeldBy(actor).flatMap(({ uuid, name, count }): Holding[] => {
      const other = actorAt(uuid);
      if (!count || (other && !isShown(other))) return [];
      const [holder, on] = [personOf(actor), other ? personOf(other) : { uuid, name, kind: "gone" as const }];
      // What two NPCs hold on each other is on no sheet that a player can read.
      return holder.isOpen || on.isOpen ? [{ holder, on, count }] : [];
    }),
  );
  const order = (a: Person, b: Person): number =>
    Number(b.kind === "character") - Number(a.kind === "character") || byName(a, b);
  return {
    people: distinct([...holders.map(personOf), ...holdings.map(({ on }) => on)]).sort(order),
    holdings: holdings.sort((a, b) => order(a.holder, b.holder) || order(a.on, b.on)),
  };
}

export function archivedPeople(): Person[] {
  return game.actors
    .filter((actor) => mayArchive(actor) && isArchived(actor))
    .map(personOf)
    .sort(byName);
}
