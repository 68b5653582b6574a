/** The tokens that this tab has targeted. */
import { announceChange } from "../core/changed.ts";
import { Hooks } from "../core/hooks.ts";
import { guardClass } from "../core/strictness.ts";
import type { Actor } from "./actor.ts";
import type { TokenDocument } from "./token.ts";
import { currentUser, scenes } from "./world-collections.ts";

/** What Foundry draws on the canvas, which is not the same object as its document. */
export class Token {
  readonly document: TokenDocument;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get id(): string | null {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }
}

guardClass(Token);

export const ownTargets = new Set<Token>();

export function targetOf(document: TokenDocument): Token | undefined {
  return [...ownTargets].find((token) => token.document === document);
}

export function toggleTarget(document: TokenDocument): void {
  const token = targetOf(document) ?? new Token(document);
  const wasTargeted = ownTargets.delete(token);
  if (!wasTargeted) ownTargets.add(token);
  Hooks.callAll("targetToken", currentUser(), token, !wasTargeted);
  announceChange();
}

/** A token that is merely hidden stays targeted, so the system has to check that for itself. */
export function dropLostTargets(): void {
  for (const { document } of ownTargets) {
    if (scenes.current?.tokens.get(document.id) !== document) toggleTarget(document);
  }
}
