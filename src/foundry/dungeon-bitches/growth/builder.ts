import type { InferInput } from "valibot";
import { say } from "../../../rules/common/text.ts";
import { buildCharacter, isBlank } from "../../../rules/dungeon-bitches/build.ts";
import { allIn, findIn, slugOf, type Catalogue } from "../../../rules/dungeon-bitches/catalogue.ts";
import { STATS } from "../../../rules/dungeon-bitches/character.ts";
import { classOf, classRules } from "../../../rules/dungeon-bitches/class.ts";
import {
  classLock,
  designProblems,
  movesOfClass,
  spellsToChoose,
  type Design,
} from "../../../rules/dungeon-bitches/design.ts";
import type { Blueprint } from "../../common/builder/blueprint.ts";
import { showBuilder } from "../../common/builder/builder-window.ts";
import type { Entries } from "../../common/windows/prompt.ts";
import { answerField, builderPage, movesField } from "./builder-page.ts";
import { loadShelf } from "./shelf.ts";

/** Her draft may hold more than still applies: spells from before she dropped Witchcraft, or a move since deleted. */
function designFrom(entries: Entries, catalogue: Catalogue): Design {
  const role = findIn(catalogue.classes, entries.text("class"));
  if (!role || classLock(role, catalogue)) return { class: "", answers: [], moves: [], spells: [], weapon: "" };
  const slug = slugOf(role);
  const { questions, requiredMove } = classRules(role);
  const moves = allIn(movesOfClass(role, catalogue), [requiredMove, ...entries.all(movesField(slug))]).map(slugOf);
  return {
    class: slug,
    answers: questions.map((_question, index) => entries.text(answerField(slug, index))),
    raised: entries.oneOf("raised", STATS),
    moves,
    spells: spellsToChoose(moves) ? allIn(catalogue.spells, entries.all("spells")).map(slugOf) : [],
    weapon: entries.text("weapon"),
  };
}

export async function openBitchBuilder(actor: Actor.Implementation | undefined): Promise<void> {
  const shelf = await loadShelf();
  const blueprint: Blueprint<InferInput<typeof buildCharacter.input>> = {
    subject: "dungeon-bitches",
    title: "PRIMROSE.Builder.Open",
    template: "systems/primrose/templates/dungeon-bitches/builder.hbs",
    motto: say("PRIMROSE.Build.Adult"),
    procedure: buildCharacter,
    isBlank,
    isBuilt: (doc) => !!classOf(doc),
    sketch(entries, doc) {
      const design = designFrom(entries, shelf.catalogue);
      return { input: design, missing: designProblems(design, shelf.catalogue), page: builderPage(design, shelf, doc) };
    },
  };
  await showBuilder(blueprint, actor);
}
