import { listOf, say, type Text } from "../../../rules/common/text.ts";
import { confirmed } from "../../common/windows/confirm.ts";
import { inform } from "../../common/words.ts";

/**
 * An import is too large for a step, and a step makes no Items in the world. So each document is stamped with its batch
 * instead, and a batch can be deleted whole. The stamp has the document's own id, so that a copy of it is left alone.
 */

const NAMES_SHOWN = 5;

type Made = Actor.Implementation | Item.Implementation;

export function stampFor(batch: string, id: string): { primrose: { movedIn: string } } {
  return { primrose: { movedIn: `${batch} ${id}` } };
}

function batchOf({ id, flags }: Made): string | undefined {
  const [batch, own] = flags.primrose?.movedIn?.split(" ") ?? [];
  return own === id ? batch : undefined;
}

function membersOf(batch: string): Made[] {
  return [...game.actors.contents, ...game.items.contents].filter((made) => batchOf(made) === batch);
}

function namesOf(members: Made[]): Text {
  const count = members.length - NAMES_SHOWN;
  const names = members.slice(0, NAMES_SHOWN).map(({ name }) => name);
  return listOf(count > 0 ? [...names, say("PRIMROSE.MovingIn.More", { count })] : names);
}

/** Newest first, since a batch is named by its time. */
export function batches(): { id: string; names: Text }[] {
  const ids = new Set([...game.actors.contents, ...game.items.contents].flatMap((made) => batchOf(made) ?? []));
  return [...ids]
    .sort()
    .reverse()
    .map((id) => ({ id, names: namesOf(membersOf(id)) }));
}

export async function takeBack(batch: string): Promise<void> {
  if (!(await confirmed([say("PRIMROSE.MovingIn.AskTakeBack", { names: namesOf(membersOf(batch)) })]))) return;
  const idsIn = (all: Made[]): string[] => all.flatMap((made) => (made.id && batchOf(made) === batch ? [made.id] : []));
  const [actors, items] = [idsIn(game.actors.contents), idsIn(game.items.contents)];
  if (actors.length) await Actor.implementation.deleteDocuments(actors);
  if (items.length) await Item.implementation.deleteDocuments(items);
  inform(say("PRIMROSE.MovingIn.TakenBack", { count: actors.length + items.length }));
}
