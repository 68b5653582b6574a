import { say } from "../../rules/common/text.ts";
import type { Pub } from "../../rules/pubcrawl/pub.ts";

/** A pub as this user may read it. */
export function pubContext(name: string, { epithet, description, keeper, regulars, secret, drinks }: Pub): object {
  return {
    name,
    epithet,
    description,
    keeper,
    regulars,
    secret: game.user.isGM ? secret : "",
    drinks: drinks.map((drink) => ({ ...drink, size: say(`PRIMROSE.Pub.Size.${drink.size}`) })),
  };
}
