/** Helpers for plain data, with the semantics of their namesakes in `foundry.utils`. */

export type Plain = Record<string, unknown>;

export function isPlain(value: unknown): value is Plain {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function mapValues(object: Plain, transform: (value: unknown, key: string) => unknown): Plain {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));
}

/** Copies arrays and plain objects. Instances of classes, Sets included, are shared with the original. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  return isPlain(value) ? (mapValues(value, deepClone) as T) : value;
}

export function deepEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((element, index) => deepEqual(element, b[index]));
  }
  if (!isPlain(a) || !isPlain(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && deepEqual(a[key], b[key]));
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

const isObject = (value: unknown): value is Plain => typeof value === "object" && value !== null;

export function getProperty(object: unknown, path: string): unknown {
  if (isObject(object) && path in object) return object[path];
  return path.split(".").reduce((holder, key) => (isObject(holder) && key in holder ? holder[key] : undefined), object);
}

export function hasProperty(object: unknown, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

/** Returns whether anything changed. */
export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.includes("__proto__")) throw new Error(`"${path}" is not a valid path`);
  const last = keys.pop() ?? path;
  let holder = object as Plain;
  for (const key of keys) {
    if (!Object.hasOwn(holder, key) || !isObject(holder[key])) holder[key] = {};
    holder = holder[key] as Plain;
  }
  const changed = !(last in holder) || holder[last] !== value;
  holder[last] = value;
  return changed;
}

/** Reads a dot in a key as a path, at every depth and inside arrays. This is why a UUID cannot be a key. */
export function expandObject(object: object): Plain {
  const expanded: Plain = {};
  for (const [path, value] of Object.entries(object)) {
    const [present, incoming] = [getProperty(expanded, path), expandValue(value)];
    setProperty(expanded, path, isPlain(present) && isPlain(incoming) ? combine(present, incoming) : incoming);
  }
  return expanded;
}

function expandValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expandValue);
  return isPlain(value) ? expandObject(value) : value;
}

function combine(first: Plain, second: Plain): Plain {
  const combined = mapValues(second, (value, key) => {
    const present = first[key];
    return isPlain(present) && isPlain(value) ? combine(present, value) : value;
  });
  return { ...first, ...combined };
}

export function flattenObject(object: object): Plain {
  const leaves: [string, unknown][] = [];
  const gather = (branch: object, prefix: string): void => {
    for (const [key, value] of Object.entries(branch)) {
      if (isPlain(value) && !isEmpty(value)) gather(value, `${prefix}${key}.`);
      else leaves.push([prefix + key, value]);
    }
  };
  gather(object, "");
  return Object.fromEntries(leaves);
}

export interface MergeOptions {
  inplace?: boolean;
  insertKeys?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
}

/** Changes `original` unless `inplace` is false. */
export function mergeObject(original: Plain, other: Plain = {}, options: MergeOptions = {}): Plain {
  const { inplace = true, insertKeys = true, overwrite = true, recursive = true } = options;
  const merged = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    const present = merged[key];
    if (recursive && isPlain(present) && isPlain(value)) mergeObject(present, value, { overwrite });
    else if (key in merged ? overwrite : insertKeys) merged[key] = value;
  }
  return merged;
}

const ID_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const numbers = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(numbers, (number) => ID_ALPHABET[number % ID_ALPHABET.length]).join("");
}

export function isValidId(value: unknown): value is string {
  return typeof value === "string" && /^[A-Za-z0-9]{16}$/.test(value);
}
