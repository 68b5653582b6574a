/** Foundry's built-in Handlebars helpers. Any other is missing, and throws when it is called with arguments. */
import Handlebars, { type HelperOptions } from "handlebars";
import { isEmpty, type Plain } from "../../data/objects.ts";
import { i18n } from "../core/i18n.ts";
import { fail, report } from "../core/strictness.ts";
import { Collection } from "../documents/collection.ts";
import { formGroup, formInput, numberInput, selectOptions } from "./form-helpers.ts";

type Helper = (values: unknown[], hash: Plain) => unknown;

const markup =
  (draw: (subject: never, hash: Plain) => string): Helper =>
  ([subject], hash) =>
    new Handlebars.SafeString(draw(subject as never, hash));

function numberFormat([value]: unknown[], { decimals = 0, sign }: Plain): string {
  const digits = { minimumFractionDigits: Number(decimals), maximumFractionDigits: Number(decimals) };
  return Number(value).toLocaleString("en", { ...digits, signDisplay: sign ? "always" : "auto" });
}

function timeSince([timestamp]: unknown[]): string {
  const minutes = Math.round((new Date(timestamp as number).getTime() - Date.now()) / 60_000);
  return new Intl.RelativeTimeFormat("en").format(minutes, "minute");
}

const HELPERS: Record<string, Helper> = {
  localize: ([key], hash) =>
    isEmpty(hash) ? i18n.localize(String(key)) : i18n.format(String(key), hash as Record<string, string>),
  // The result counts as safe, so concat does not escape what it is given.
  concat: (values) => new Handlebars.SafeString(values.join("")),
  ifThen: ([condition, ifTrue, ifFalse]) => (condition ? ifTrue : ifFalse),
  checked: ([value]) => (value ? "checked" : ""),
  disabled: ([value]) => (value ? "disabled" : ""),
  object: (_values, hash) => hash,
  eq: ([a, b]) => a === b,
  ne: ([a, b]) => a !== b,
  gt: ([a, b]) => Number(a) > Number(b),
  gte: ([a, b]) => Number(a) >= Number(b),
  not: ([value]) => !value,
  and: (values) => values.every(Boolean),
  or: (values) => values.some(Boolean),
  numberFormat,
  timeSince,
  numberInput: markup(numberInput),
  selectOptions: markup(selectOptions),
  formInput: markup(formInput),
  formGroup: markup(formGroup),
};

export function registerHelpers(): void {
  for (const [name, helper] of Object.entries(HELPERS)) {
    Handlebars.registerHelper(name, (...args: unknown[]) =>
      helper(args.slice(0, -1), (args.at(-1) as HelperOptions).hash as Plain),
    );
  }

  const stockEach = Handlebars.helpers.each as (list: unknown, options: HelperOptions) => string;
  Handlebars.registerHelper("each", function (this: unknown, list: unknown, options: HelperOptions) {
    if (list instanceof Map || list instanceof Collection) fail("{{#each}} is unreliable on a Map or a Collection");
    return stockEach.call(this, list, options);
  });
}

/** Helpers are global, so replacing one would change every other package's templates. Returns the check. */
export function watchBuiltInHelpers(): () => void {
  const builtIn = { ...Handlebars.helpers };
  return () => {
    const replaced = Object.keys(builtIn).filter((name) => Handlebars.helpers[name] !== builtIn[name]);
    for (const name of replaced) report(`The built-in Handlebars helper "${name}" was replaced: prefix your own`);
  };
}
