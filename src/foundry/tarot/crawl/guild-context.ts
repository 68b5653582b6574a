import type { Held } from "../../../rules/common/items.ts";
import { sum } from "../../../rules/common/numbers.ts";
import { say } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { adventurerOf, conditionName, CONDITIONS } from "../../../rules/tarot/adventurer.ts";
import { flamesOf, sightOf } from "../../../rules/tarot/crawl/darkness.ts";
import { guildIn, isListed } from "../../../rules/tarot/crawl/state.ts";
import { gearOf, isUsable, type Gear } from "../../../rules/tarot/items.ts";
import { isKnown } from "../../common/acquaintances.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { store } from "../../common/ledger/store.ts";

/** More would not fit on her row. The hint still gives the number. */
const MOST_PIPS = 8;

function flameContext({ name, system: { flickers } }: Held<Gear>): object {
  const pips = Array.from({ length: Math.min(flickers.max, MOST_PIPS) }, (_, index) => ({
    isLeft: index < flickers.value,
  }));
  return { name, pips, hint: say(flickers.max ? "PRIMROSE.Crawl.Flickers" : "PRIMROSE.Crawl.Everlasting", flickers) };
}

function memberContext(doc: Doc): object {
  const { uuid, name, img } = doc;
  const adventurer = adventurerOf(doc);
  const rations = gearOf(doc).filter(({ system }) => system.kind === "ration" && isUsable(system));
  const sight = sightOf(store, doc);
  const states = CONDITIONS.filter((condition) => adventurer?.conditions[condition]).map(conditionName);
  return {
    uuid,
    name,
    img,
    sight,
    sightName: say(`PRIMROSE.Crawl.Sight.${sight}`),
    sightHint: say(`PRIMROSE.Crawl.SightHint.${sight}`),
    flames: flamesOf(doc).map(flameContext),
    supplies: say("PRIMROSE.Crawl.Supplies", {
      rations: sum(rations.map(({ system }) => system.quantity)),
      bonds: adventurer?.bonds.filter(({ charged }) => charged).length ?? 0,
    }),
    states: isListed(store, "hungry", uuid) ? [...states, say("PRIMROSE.Crawl.Hungry")] : states,
  };
}

/** Everyone on the crawl whom this user may know of. */
export function guildContext(): object[] {
  const isShown = ({ uuid }: Doc): boolean => {
    const actor = actorAt(uuid);
    return !!actor && isKnown(actor);
  };
  return guildIn(store).filter(isShown).map(memberContext);
}
