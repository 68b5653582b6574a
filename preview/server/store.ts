import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { World } from "../shared/world.ts";
import { messageOf, SetupError } from "./errors.ts";
import { lockDirectory } from "./lock.ts";
import { parseWorld } from "./world-schema.ts";

export interface StoreOptions {
  directory: string;
  /** What a new or reset world starts as. */
  fresh: World;
  reset: boolean;
}

/** The world on disk. Saves are synchronous, so no client hears of a change that a crash could take back. */
export class WorldStore {
  readonly close: () => void;
  readonly #file: string;
  readonly #fresh: World;
  #world: World;

  constructor({ directory, fresh, reset }: StoreOptions) {
    this.#file = join(directory, "world.json");
    this.#fresh = this.#world = fresh;
    this.close = claim(directory);
    try {
      if (reset || !existsSync(this.#file)) this.reset();
      else this.#world = this.#read();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get world(): World {
    return this.#world;
  }

  /** Edits a copy, so that an edit or a save that fails leaves the world as it was. */
  change(edit: (world: World) => void): void {
    const next = structuredClone(this.#world);
    edit(next);
    this.#save(next);
  }

  reset(): void {
    if (existsSync(this.#file)) copyFileSync(this.#file, `${this.#file}.bak`);
    this.#save(this.#fresh);
  }

  #save(world: World): void {
    const draft = `${this.#file}.tmp`;
    writeFileSync(draft, JSON.stringify(world), { flush: true });
    renameSync(draft, this.#file);
    this.#world = world;
  }

  #read(): World {
    try {
      return parseWorld(JSON.parse(readFileSync(this.#file, "utf8")));
    } catch (error) {
      throw new SetupError(
        `The world in ${this.#file} cannot be read: ${messageOf(error)}\n` +
          "It has been left as it is. Repair it, or start afresh with --reset, which keeps it as world.json.bak.",
        { cause: error },
      );
    }
  }
}

function claim(directory: string): () => void {
  try {
    mkdirSync(directory, { recursive: true });
    return lockDirectory(directory);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`The world cannot be kept in ${directory}: ${messageOf(error)}`, { cause: error });
  }
}
