import * as v from "valibot";

/** What a bearer's light does to her token. The token's own light is kept in a flag, to be put back. */

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Token: { primrose: { light?: string } };
  }
}

const Look = v.object({
  dim: v.number(),
  bright: v.number(),
  color: v.nullable(v.string()),
  alpha: v.number(),
  animation: v.object({ type: v.nullable(v.string()) }),
});
type Look = v.InferOutput<typeof Look>;

/** It is stored as JSON, since a string is replaced whole and needs no removal. */
const Kept = v.pipe(v.string(), v.parseJson(), v.object({ radius: v.number(), own: Look, shone: Look }));

const FLAME = { color: "#ffb066", alpha: 0.15, animation: { type: "torch" } };

/** How many feet make one of a scene's units. Any other unit is taken for feet. */
const FEET_IN: [unit: RegExp, feet: number][] = [
  [/^(yd|yard)/i, 3],
  [/^(mi\b|mile)/i, 5280],
  [/^(km|kilom)/i, 10_000 / 3],
  [/^(m\b|met)/i, 10 / 3],
];

function keptOn(token: TokenDocument.Implementation): v.InferOutput<typeof Kept> | undefined {
  const result = v.safeParse(Kept, token.flags.primrose?.light);
  return result.success ? result.output : undefined;
}

/** The radius in feet that Primrose has lit it for, or 0. */
export function radiusShown(token: TokenDocument.Implementation): number {
  return keptOn(token)?.radius ?? 0;
}

/** Whatever someone has changed by hand since it was lit is the token's own. */
function ownLook(token: TokenDocument.Implementation): Look {
  const now = v.parse(Look, token._source.light);
  const { own, shone } = keptOn(token) ?? { own: now, shone: now };
  const restored = <Value>(read: (look: Look) => Value): Value => read(read(now) === read(shone) ? own : now);
  return {
    dim: restored(({ dim }) => dim),
    bright: restored(({ bright }) => bright),
    color: restored(({ color }) => color),
    alpha: restored(({ alpha }) => alpha),
    animation: { type: restored(({ animation }) => animation.type) },
  };
}

/** With a radius of 0 the token gets its own light back. */
export function shine(token: TokenDocument.Implementation, radius: number): Promise<unknown> {
  const own = ownLook(token);
  if (!radius) return token.update({ light: own, flags: { primrose: { light: "" } } });
  const feet = FEET_IN.find(([unit]) => unit.test(token.parent?.grid.units ?? ""))?.[1] ?? 1;
  const reach = (part: number): number => Math.round((100 * radius * part) / feet) / 100;
  const shone = { ...FLAME, dim: Math.max(own.dim, reach(1)), bright: Math.max(own.bright, reach(1 / 2)) };
  return token.update({ light: shone, flags: { primrose: { light: JSON.stringify({ radius, own, shone }) } } });
}
