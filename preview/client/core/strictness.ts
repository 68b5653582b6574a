/** How the preview complains. Everything goes to the console, where a test sees it even if the system catches it. */

export function report(problem: string): void {
  console.error(new Error(problem));
}

export function fail(problem: string): never {
  const error = new Error(problem);
  console.error(error);
  throw error;
}

export function unimplemented(name: string): never {
  fail(`The preview does not implement ${name}`);
}

export function refuseOptions(name: string, options: object, unsupported: string[]): void {
  const used = unsupported.find((option) => option in options);
  if (used) unimplemented(`the option "${used}" of ${name}`);
}

/** What `await`, JSON and Handlebars look for on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML"]);

/** Sits in a prototype chain, where it is reached only by a name that nothing above it has. */
function trap(behind: object, describe: (receiver: object) => string, handler: ProxyHandler<object> = {}): object {
  return new Proxy(behind, {
    ...handler,
    get(target, key, receiver: object): unknown {
      if (typeof key === "symbol" || key in target || PROBES.has(key)) return Reflect.get(target, key, receiver);
      return unimplemented(describe(receiver) + key);
    },
  });
}

/** Makes reading or assigning a member that `namespace` lacks throw by name. */
export function guard<Namespace extends object>(name: string, namespace: Namespace): Namespace {
  const set = (_target: object, key: string | symbol): never => unimplemented(`${name}.${String(key)}`);
  return Object.setPrototypeOf(
    namespace,
    trap({}, () => `${name}.`, { set }),
  ) as Namespace;
}

/** Makes reading a member that a class or its instances lack throw by name. Subclasses may still add their own. */
export function guardClass(guarded: { prototype: object }): void {
  const parentClass = Object.getPrototypeOf(guarded) as object;
  const parentPrototype = Object.create(Object.getPrototypeOf(guarded.prototype) as object) as object;
  Object.setPrototypeOf(
    guarded,
    trap(parentClass, (subclass) => `${String(Reflect.get(subclass, "name"))}.`),
  );
  Object.setPrototypeOf(
    guarded.prototype,
    trap(parentPrototype, (instance) => `${instance.constructor.name}#`),
  );
}

const reached = new WeakMap<object, Map<string, number>>();
const timesReached = (instance: object, method: string): number => reached.get(instance)?.get(method) ?? 0;

/** Called by a base method that every override has to reach. */
export function markSuper(instance: object, method: string): void {
  const counts = reached.get(instance) ?? new Map<string, number>();
  reached.set(instance, counts.set(method, timesReached(instance, method) + 1));
}

/** Call this before `method`, and its result afterwards, to report an override that skipped `super`. */
export function expectSuper(instance: object, method: string): () => void {
  const before = timesReached(instance, method);
  return () => {
    if (timesReached(instance, method) === before) report(`${instance.constructor.name}#${method} must call super`);
  };
}
