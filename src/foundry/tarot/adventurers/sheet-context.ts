import { afflictionName, hasEnded } from "../../../rules/common/hazards.ts";
import { listOf, say, type Text } from "../../../rules/common/text.ts";
import { distinct, type Doc } from "../../../rules/common/world.ts";
import {
  adventurerOf,
  conditionName,
  CONDITIONS,
  isDown,
  MAX_LORE,
  MAX_RESOLVE,
  pathOf,
  personOf,
  RANKS,
  type Adventurer,
  type Denizen,
  type Sway,
} from "../../../rules/tarot/adventurer.ts";
import { BOND_KINDS, bondName, bondWith } from "../../../rules/tarot/adventurers/bonds.ts";
import { MAX_GOLD } from "../../../rules/tarot/adventurers/packing.ts";
import { TEMPLATE_POOLS, TEMPLATES } from "../../../rules/tarot/adventurers/templates.ts";
import { suitName } from "../../../rules/tarot/cards.ts";
import { effectName, effectsOf } from "../../../rules/tarot/effects.ts";
import { motifsOf } from "../../../rules/tarot/fate.ts";
import { LOST_HAND } from "../../../rules/tarot/adventurers/slots.ts";
import { timingOf } from "../../common/timing.ts";
import { inWords } from "../../common/words.ts";
import { folkName } from "../folk-names.ts";
import { knownAdventurers } from "./company.ts";
import { STATUS_ICONS } from "./statuses.ts";

const OWN_MOTIFS = 3;

/** Pressing a pip fills or empties the track up to it. */
function track(what: "resolve" | "lore", value: number, max: number): object {
  const pips = Array.from({ length: max }, (_, index) => ({
    count: index + 1,
    isFull: index < value,
    by: index < value ? index - value : index + 1 - value,
  }));
  return {
    what,
    pips,
    name: say(`PRIMROSE.Field.${what}`),
    hint: say(`PRIMROSE.Adventurer.Hint.${what}`, { value, max }),
  };
}

function bondRows(doc: Doc, { bonds }: Adventurer): object[] {
  const mates = knownAdventurers().filter((mate) => mate.uuid !== doc.uuid && !adventurerOf(mate)?.conditions.dead);
  return distinct([...mates, ...bonds.filter(({ charged }) => charged)]).map((mate) => {
    const bond = bondWith(doc, mate);
    const img = mates.find(({ uuid }) => uuid === mate.uuid)?.img ?? STATUS_ICONS.dead;
    return { ...bond, img, kinds: BOND_KINDS.map((id) => ({ id, label: bondName(id), isChosen: id === bond.kind })) };
  });
}

export function adventurerContext(doc: Doc, adventurer: Adventurer): object {
  const { kith, kin, attributes, conditions, motifs } = adventurer;
  const path = pathOf(adventurer);
  const pathName = attributes[path] > 0 ? inWords(say("PRIMROSE.Adventurer.Path", { suit: suitName(path) })) : "";
  return {
    standing: [pathName, folkName(kith), folkName(kin)].filter(Boolean).join(" · "),
    tracks: [track("resolve", adventurer.resolve.value, MAX_RESOLVE), track("lore", adventurer.lore.value, MAX_LORE)],
    maxGold: MAX_GOLD,
    conditions: CONDITIONS.map((id) => ({
      id,
      name: conditionName(id),
      isOn: conditions[id],
      hint: say(`PRIMROSE.Adventurer.Hint.${id}`),
    })),
    motifs: motifsOf(doc),
    motifFields: Array.from({ length: Math.max(OWN_MOTIFS, motifs.length) }, (_, index) => ({
      count: index + 1,
      text: motifs[index] ?? "",
    })),
    bonds: bondRows(doc, adventurer),
  };
}

export function denizenContext(doc: Doc, denizen: Denizen): object {
  const pools = (["health", "defense"] as const).map((id) => ({
    id,
    ...denizen[id],
    name: say(`PRIMROSE.Field.${id}`),
    hint: say(`PRIMROSE.Denizen.Hint.${id}`),
  }));
  return {
    pools,
    hasFallen: isDown(doc),
    ranks: RANKS.map((id) => ({
      id,
      label: say(`PRIMROSE.Denizen.Rank.${id || "none"}`),
      isChosen: id === denizen.rank,
    })),
    templates: TEMPLATES.map((id) => ({ id, ...TEMPLATE_POOLS[id], name: say(`PRIMROSE.Denizen.Template.${id}`) })),
  };
}

function swayTerms(sway: Sway): Text {
  const { key, value, suits } = sway;
  if (key === LOST_HAND) return say("PRIMROSE.Loss.OneSlotFewer");
  const reach = suits.length ? listOf(suits.map(suitName)) : say("PRIMROSE.Sway.Every");
  const { when } = timingOf(sway);
  return value ? say("PRIMROSE.Sway.Terms", { reach, span: when }) : when;
}

/** What is upon an adventurer or a denizen. */
export function influenceContext(doc: Doc): object {
  const sways = (personOf(doc)?.modifiers ?? []).filter((sway) => !hasEnded(sway, game.time.worldTime));
  return {
    effectRows: effectsOf(doc).map(({ id, source }) => ({
      id,
      source,
      name: effectName(id),
      img: STATUS_ICONS[id],
      hint: say(`PRIMROSE.Effect.Hint.${id}`),
    })),
    sways: sways.map((sway) => ({
      id: sway.id,
      isFavor: sway.value > 0,
      isPlain: !sway.value,
      name: afflictionName(sway),
      terms: swayTerms(sway),
      ends: timingOf(sway).ends,
    })),
  };
}
