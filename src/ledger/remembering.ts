/** More papers than lie on all the desks of a busy table. */
const REMEMBERED = 32;

/** Reads each text once, since every card and every wake of the writer looks at the same few. A throw is not kept. */
export function remembering<Value>(read: (raw: unknown) => Value): (raw: unknown) => Value {
  const known = new Map<string, Value>();
  return (raw) => {
    if (typeof raw !== "string") return read(raw);
    if (known.has(raw)) return known.get(raw) as Value;
    if (known.size >= REMEMBERED) known.clear();
    const value = read(raw);
    known.set(raw, value);
    return value;
  };
}
