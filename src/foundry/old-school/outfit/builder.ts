import type { InferInput } from "valibot";
import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { buildDelver, packOnOffer } from "../../../rules/old-school/outfit/build.ts";
import { findIn, type Catalogue } from "../../../rules/old-school/outfit/catalogue.ts";
import {
  classLock,
  isBlank,
  isBuilt,
  levelProblem,
  spellWithoutSlot,
} from "../../../rules/old-school/outfit/design.ts";
import { delverRolls, rollAbilities, rollFortune, settledClass } from "../../../rules/old-school/outfit/rolls.ts";
import type { Blueprint } from "../../common/builder/blueprint.ts";
import { showBuilder } from "../../common/builder/builder-window.ts";
import { viewer } from "../../common/ledger/connection.ts";
import { store } from "../../common/ledger/store.ts";
import type { Entries } from "../../common/windows/prompt.ts";
import { openBringClass } from "../classes/open-bring-class.ts";
import { rulesInForce } from "../settings.ts";
import { builderPage, type Design } from "./builder-page.ts";
import { loadShelf } from "./shelf.ts";

/** The rolls on record overrule her draft, which may also hold a class or a spell that no longer applies. */
function designFrom(entries: Entries, catalogue: Catalogue, actor: Doc | undefined): Design {
  const rolls = delverRolls.find(store, viewer(), actor)?.results;
  const [scores, settled] = [rolls?.scores, settledClass(rolls, catalogue)];
  if (!settled || !rolls?.fortune) {
    const picked = findIn(catalogue.classes, entries.text("class"));
    const role = picked && scores && !classLock(picked.system, scores) ? picked : undefined;
    const typedLevel = entries.has("level") ? entries.text("level") : "1";
    return { scores, role, typedLevel, level: typedLevel ? Number(typedLevel) : NaN, takesPack: false, spells: [] };
  }
  const { fortune } = rolls;
  const { level } = fortune;
  const pack = packOnOffer(settled.system, fortune, catalogue, rulesInForce());
  const spells = entries
    .all("spells")
    .flatMap((slug) => findIn(catalogue.spells, slug) ?? [])
    .reduce<Design["spells"]>(
      (kept, spell) => (spellWithoutSlot(settled.system, level, [...kept, spell]) ? kept : [...kept, spell]),
      [],
    );
  return {
    scores,
    role: settled,
    level,
    fortune,
    pack,
    takesPack: !!pack && entries.text("outfit") !== "money",
    spells,
  };
}

function nextStep({ scores, role, level, fortune }: Design): Text[] {
  if (!scores) return [say("PRIMROSE.Outfit.Missing.Abilities")];
  if (!role) return [say("PRIMROSE.Outfit.Missing.Class")];
  return fortune ? [] : [levelProblem(role.system, level) ?? say("PRIMROSE.Outfit.Missing.Fortune")];
}

export async function openDelverBuilder(actor: Actor.Implementation | undefined): Promise<void> {
  let shelf = await loadShelf();
  const blueprint: Blueprint<InferInput<typeof buildDelver.input>> = {
    subject: "old-school",
    title: "PRIMROSE.Outfit.Open",
    template: "systems/primrose/templates/old-school/outfit/builder.hbs",
    motto: say("PRIMROSE.Outfit.Motto"),
    procedure: buildDelver,
    rolls: { abilities: rollAbilities, fortune: rollFortune },
    links: { bringClass: openBringClass },
    async reload() {
      shelf = await loadShelf();
    },
    isBlank,
    isBuilt,
    sketch(entries, doc) {
      const design = designFrom(entries, shelf.catalogue, doc);
      const { role, level, takesPack, spells } = design;
      return {
        rollInput: role && { class: role.system.slug, level },
        input: { takesPack, spells: spells.map(({ system }) => system.slug) },
        missing: nextStep(design),
        page: builderPage(design, shelf, doc),
      };
    },
  };
  await showBuilder(blueprint, actor);
}
