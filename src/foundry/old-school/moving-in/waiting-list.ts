import { say, type Text } from "../../../rules/common/text.ts";
import type { Arrival } from "../../../rules/old-school/moving-in/arrival.ts";
import { MAX_THINGS, refusal } from "../../../rules/old-school/moving-in/limits.ts";
import type { Problem, Reading } from "../../../rules/old-school/moving-in/read.ts";

export interface Row {
  key: string;
  source: Text;
  arrival: Arrival;
}

/** `employer` is the UUID of a delver in the world, or the key of another row. */
export type Judged = Row & { twice: Text | undefined; isTicked: boolean; employer: string };

const PASTED = say("PRIMROSE.MovingIn.Pasted");

function inOneLine(source: Text, { name, reason }: Problem): Text {
  const where = name ? say("PRIMROSE.MovingIn.Within", { source, name }) : source;
  return say("PRIMROSE.MovingIn.Problem", { source: where, reason });
}

function identity({ type, name }: { type: string; name: string }): string {
  return `${type} ${name.toLowerCase()}`;
}

/** What has been read and not yet brought in. It outlasts its window, so that closing that loses nothing. */
export class WaitingList {
  text = "";
  readonly ticks = new Map<string, boolean>();
  readonly employers = new Map<string, string>();
  #filed: Row[] = [];
  #pasted: Row[] = [];
  #fileProblems: Text[] = [];
  #pasteProblems: Text[] = [];

  get problems(): Text[] {
    return [...this.#fileProblems, ...this.#pasteProblems];
  }

  /** A duplicate starts out unticked. */
  get rows(): Judged[] {
    const inWorld = new Set([...game.actors.contents, ...game.items.contents].map(identity));
    const above = new Set<string>();
    return [...this.#pasted, ...this.#filed].map((row) => {
      const [id, { twin }] = [identity(row.arrival), row.arrival];
      const warnings = [
        inWorld.has(id) && say("PRIMROSE.MovingIn.Twice.world"),
        above.has(id) && say("PRIMROSE.MovingIn.Twice.list"),
        !!twin && say("PRIMROSE.MovingIn.Twice.catalogue", { name: twin }),
      ];
      const twice = warnings.find((warning) => warning !== false);
      above.add(id);
      return {
        ...row,
        twice,
        isTicked: this.ticks.get(row.key) ?? !twice,
        employer: this.employers.get(row.key) ?? "",
      };
    });
  }

  /** A new choice of files starts with no complaints but its own. */
  complainOnlyOf(...problems: Text[]): void {
    this.#fileProblems = problems;
  }

  /** Whether there is room for that many more. If not, it says so. */
  hasRoom(source: Text, count: number): boolean {
    if (this.#filed.length + count <= MAX_THINGS) return true;
    this.#fileProblems.push(inOneLine(source, refusal("full", { limit: MAX_THINGS })));
    return false;
  }

  addFile(source: string, { arrivals, problems }: Reading): void {
    this.#fileProblems.push(...problems.map((problem) => inOneLine(source, problem)));
    if (!this.hasRoom(source, arrivals.length)) return;
    this.#filed.push(...arrivals.map((arrival) => ({ key: foundry.utils.randomID(), source, arrival })));
  }

  /** A row is known by its name, so that it keeps its tick while the text around it is edited. */
  setPaste(text: string, { arrivals, problems }: Reading): void {
    this.text = text;
    this.#pasteProblems = problems.map((problem) => inOneLine(PASTED, problem));
    this.#pasted = arrivals.map((arrival, index) => {
      const earlier = arrivals.slice(0, index).filter(({ name }) => name === arrival.name).length;
      return { key: `pasted ${String(earlier)} ${arrival.name}`, source: PASTED, arrival };
    });
  }

  /** The text stays for as long as any of it is waiting. */
  remove(keys: string[]): void {
    const stays = ({ key }: Row): boolean => !keys.includes(key);
    const hadPasted = this.#pasted.length > 0;
    [this.#filed, this.#pasted] = [this.#filed.filter(stays), this.#pasted.filter(stays)];
    if (hadPasted && !this.#pasted.length) this.text = "";
    for (const key of keys) this.ticks.delete(key);
  }

  clear(): void {
    [this.text, this.#filed, this.#pasted, this.#fileProblems, this.#pasteProblems] = ["", [], [], [], []];
    this.ticks.clear();
    this.employers.clear();
  }
}
