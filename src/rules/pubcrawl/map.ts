import * as v from "valibot";
import { line, uuid, wholeNumber } from "../common/input.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say } from "../common/text.ts";
import type { ItemData } from "../common/world.ts";
import { requireTable } from "../tarot/decks.ts";
import { crewIn, dropEntry, nightIn, putEntry } from "./night.ts";
import { isPub, PUB, pubsIn, requirePub, type Pub, type PubItem } from "./pub.ts";
import { routeBetween, turnsInWords } from "./travel.ts";

export const [MAX_PUBS, MAX_ROUTE] = [20, 9];
export const PUB_ART = "systems/primrose/icons/tavern-sign.svg";

/** The six inns' own map, by slug. */
export const INN_ROUTES = [
  ["gilded-pentacle", "mccarlins-hearth", 1],
  ["gilded-pentacle", "bearded-wench", 1],
  ["mccarlins-hearth", "white-hart", 1],
  ["mccarlins-hearth", "accords", 2],
  ["white-hart", "accords", 1],
  ["bearded-wench", "malicious-mallard", 2],
  ["accords", "malicious-mallard", 2],
  ["mccarlins-hearth", "malicious-mallard", 3],
] as const;

const TITLE = say("PRIMROSE.Pubcrawl.Map.Title");
const spot = { x: wholeNumber(0, 100), y: wholeNumber(0, 100) };

function putOnMap(play: Play, { name, type, img, system }: Pick<ItemData, "name" | "type" | "img" | "system">): void {
  if (pubsIn(play.draft).length >= MAX_PUBS)
    throw new Refusal("PRIMROSE.Pubcrawl.Refused.MapFull", { limit: MAX_PUBS });
  const table = requireTable(play);
  play.draft.apply({ op: "createItem", uuid: table.uuid, item: { _id: play.newId(), name, type, img, system } });
  play.note(say("PRIMROSE.Pubcrawl.Map.Added", { pub: name }), table);
}

/** With no Turns, there is no route. */
function link(play: Play, from: PubItem, to: PubItem, turns: number): void {
  const id = routeBetween(play.draft, from._id, to._id)?.id ?? play.newId();
  if (turns) putEntry(play, "routes", { id, from: from._id, to: to._id, turns });
  else dropEntry(play, "routes", id);
}

/** Adds whichever of the six are missing, with their routes. */
export const layOutInns = defineProcedure(v.object({}), {
  id: "pubcrawl.layOutInns",
  gmOnly: true,
  async start(play) {
    const mapped = (slug: string): PubItem | undefined => pubsIn(play.draft).find(({ system }) => system.slug === slug);
    const missing = new Set<string>(INN_ROUTES.flatMap(([a, b]) => [a, b]).filter((slug) => !mapped(slug)));
    if (!missing.size) throw new Refusal("PRIMROSE.Pubcrawl.Refused.AllMapped");
    const inns = (await play.campaign.catalogue([PUB])).filter(isPub);
    for (const slug of missing) for (const inn of inns) if (inn.system.slug === slug) putOnMap(play, inn);
    for (const [a, b, turns] of INN_ROUTES) {
      const [from, to] = [mapped(a), mapped(b)];
      if (from && to && (missing.has(a) || missing.has(b))) link(play, from, to, turns);
    }
    return TITLE;
  },
});

/** A blank pub of that name, or a copy of the Item `from`. */
export const addPub = defineProcedure(v.object({ name: v.optional(line, ""), from: v.optional(uuid), ...spot }), {
  id: "pubcrawl.addPub",
  gmOnly: true,
  async start(play, { name, from, x, y }) {
    if (from) {
      const item = await play.campaign.item(from);
      if (!isPub(item)) throw new Refusal("PRIMROSE.Pubcrawl.Refused.NotAPub");
      putOnMap(play, { ...item, system: { ...item.system, x, y } });
      return TITLE;
    }
    if (!name) throw new Refusal("PRIMROSE.Refused.MissingValue", { field: say("PRIMROSE.Pub.Name") });
    const words = {
      epithet: "",
      description: "",
      keeper: "",
      regulars: "",
      secret: "",
      situations: "",
      sidetracks: "",
    };
    const system: Pub = { ...words, slug: `homebrew-${play.newId()}`, drinks: [], x, y };
    putOnMap(play, { name, type: PUB, img: PUB_ART, system });
    return TITLE;
  },
});

export const removePub = defineProcedure(v.object({ pub: line }), {
  id: "pubcrawl.removePub",
  gmOnly: true,
  start(play, input) {
    const [pub, table] = [requirePub(play, input.pub), requireTable(play)];
    const guest = crewIn(play.draft).find(({ at, to }) => at === pub._id || to === pub._id);
    if (guest) throw new Refusal("PRIMROSE.Pubcrawl.Refused.Occupied", { name: guest.name, pub: pub.name });
    play.warnings.push(say("PRIMROSE.Pubcrawl.Map.ConfirmRemove", { pub: pub.name }));
    for (const { id, from, to } of nightIn(play.draft).routes)
      if ([from, to].includes(pub._id)) dropEntry(play, "routes", id);
    play.draft.apply({ op: "deleteItem", uuid: table.uuid, item: pub });
    play.note(say("PRIMROSE.Pubcrawl.Map.Removed", { pub: pub.name }), table);
    return TITLE;
  },
});

/** Sets the routes from one pub to those that are listed. */
export const setRoutes = defineProcedure(
  v.object({
    pub: line,
    routes: v.pipe(v.array(v.object({ to: line, turns: wholeNumber(0, MAX_ROUTE) })), v.maxLength(MAX_PUBS)),
  }),
  {
    id: "pubcrawl.setRoutes",
    gmOnly: true,
    start(play, input) {
      const from = requirePub(play, input.pub);
      for (const { to: id, turns } of input.routes) {
        const to = requirePub(play, id);
        if (id === from._id || turns === (routeBetween(play.draft, from._id, id)?.turns ?? 0)) continue;
        link(play, from, to, turns);
        const values = { from: from.name, to: to.name, turns: turnsInWords(turns) };
        play.note(
          say(turns ? "PRIMROSE.Pubcrawl.Map.Linked" : "PRIMROSE.Pubcrawl.Map.Unlinked", values),
          requireTable(play),
        );
      }
      return TITLE;
    },
  },
);
