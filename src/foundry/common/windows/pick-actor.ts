import { MAX_LINE } from "../../../rules/common/input.ts";
import { acquaintances, type Acquaintance } from "../acquaintances.ts";
import { prompt, type Entries } from "./prompt.ts";

export interface Pick {
  title: string;
  accepts(candidate: Acquaintance): boolean;
  /** Makes someone new from a typed name. Without it, only those who exist are offered. */
  introduce?: (name: string) => Promise<string | undefined>;
}

/** Asks who is meant, and resolves to her UUID. Typing narrows the list, and Enter takes its first line. */
export function pickActor(pick: Pick): Promise<string | undefined> {
  const narrowed = (entries: Entries | undefined): { matches: Acquaintance[]; newName: string } => {
    const typed = entries?.text("name") ?? "";
    const fold = (name: string): string => name.toLocaleLowerCase();
    const matches = acquaintances().filter(
      (candidate) => pick.accepts(candidate) && fold(candidate.name).includes(fold(typed)),
    );
    const isNew = pick.introduce && !matches.some(({ name }) => fold(name) === fold(typed));
    return { matches, newName: isNew ? typed : "" };
  };
  return prompt({
    title: pick.title,
    template: "systems/primrose/templates/common/pick-actor.hbs",
    width: 320,
    context: (entries) => ({ ...narrowed(entries), canIntroduce: !!pick.introduce, maxLength: MAX_LINE }),
    submit(entries) {
      if (entries.has("uuid")) return entries.text("uuid");
      const { newName } = narrowed(entries);
      return newName ? pick.introduce?.(newName) : undefined;
    },
  });
}
