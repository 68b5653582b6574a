import * as v from "valibot";
import type { JsonObject } from "./json.ts";
import type { Play } from "./play.ts";
import type { Viewer } from "./audience.ts";
import { TABLE, type Doc, type World } from "./world.ts";

/**
 * What a builder has rolled for a character who is not finished. It is stored on her blank sheet, or on the Table if
 * she has none yet, so that no reload and no other sheet gives a second try.
 */

const PATH = "keptRolls";

/** `results` is JSON, since each game keeps a shape of its own in the Table's one list. */
type Stored = { id: string; subject: string; user: string; results: string };

export interface Kept<Results> {
  holder: string;
  entry: Stored;
  results: Results;
}

export interface RollKeeper<Results> {
  /** Those that this user must build with. `actor` is the one who is being filled in, if it is not a new one. */
  find(world: World, user: Viewer, actor: Doc | undefined): Kept<Results> | undefined;
  /** Files them on the action's home, or in the place of `earlier`. */
  keep(play: Play, results: Results, earlier: Kept<Results> | undefined): void;
  spend(play: Play, kept: Kept<Results>): void;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export function rollKeeper<Results extends JsonObject>(
  subject: string,
  schema: v.GenericSchema<Results>,
  isBuilt: (doc: Doc) => boolean,
): RollKeeper<Results> {
  const keptOn = ({ uuid, system }: Doc): Kept<Results>[] =>
    ((system[PATH] ?? []) as Stored[]).flatMap((entry) => {
      const results = entry.subject === subject && parsed(entry.results);
      return v.is(schema, results) ? [{ holder: uuid, entry, results }] : [];
    });

  const spend = (play: Play, { holder, entry }: Kept<Results>): void => {
    play.draft.apply({ op: "removeEntry", uuid: holder, path: PATH, entry });
  };

  return {
    find(world, user, actor) {
      // What a GM rolled on someone's sheet is that character's, and does not follow her to the next.
      const follows = (doc: Doc): boolean => doc.type === TABLE || (!user.isGM && !isBuilt(doc));
      const elsewhere = world.actors().flatMap((doc) => (follows(doc) ? keptOn(doc) : []));
      return (actor && keptOn(actor)[0]) ?? elsewhere.find(({ entry }) => entry.user === user.id);
    },
    keep(play, results, earlier) {
      if (earlier) spend(play, earlier);
      const user = earlier?.entry.user ?? play.asker.id;
      const entry = { id: play.newId(), subject, user, results: JSON.stringify(results) };
      play.draft.apply({ op: "addEntry", uuid: earlier?.holder ?? play.home.uuid, path: PATH, entry });
    },
    spend,
  };
}
