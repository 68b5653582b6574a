/** What the sources of several kinds of document have in common. */
import * as v from "valibot";

export const Name = v.pipe(v.string(), v.trim(), v.nonEmpty("must not be blank"));

export const Whole = v.pipe(v.number(), v.integer());

export const System = v.record(v.string(), v.unknown());

/** Foundry's own images cannot be checked from here. That this file exists is left to the build's path check. */
export const Image = v.pipe(
  v.string(),
  v.regex(/^systems\/primrose\/[\w./-]+\.(svg|webp|png|jpe?g)$/, "must be an image under systems/primrose/"),
);
