/** Words for a user, stored untranslated so that each viewer reads her own language. A plain string is shown as typed. */
export type Text = string | Phrase | { list: Text[] };
export type Phrase = { key: string; values?: { [slot: string]: Text | number } };

export function say(key: string, values?: Phrase["values"]): Phrase {
  return values ? { key, values } : { key };
}

export function listOf(items: readonly Text[]): Text {
  return { list: [...items] };
}

export function namesOf(named: readonly { name: Text }[]): Text {
  return listOf(named.map(({ name }) => name));
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function signed(value: number): string {
  return value < 0 ? `−${String(-value)}` : `+${String(value)}`;
}

/** A step that the rules do not allow. The reason is shown to whoever asked. */
export class Refusal extends Error {
  readonly reason: Phrase;

  constructor(key: string, values?: Phrase["values"]) {
    super(key);
    this.reason = say(key, values);
  }
}

/** For a rule that asks what stands in the way, as its window does. */
export function refuseWith(obstacle: Phrase | undefined): void {
  if (obstacle) throw new Refusal(obstacle.key, obstacle.values);
}
