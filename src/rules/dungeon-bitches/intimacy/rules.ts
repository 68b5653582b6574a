import { equal } from "../../common/json.ts";
import type { Part } from "../../common/parts.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure, defineSequel, type Procedure, type Sequel } from "../../common/rulebook.ts";
import { namesOf, Refusal, say, type Text } from "../../common/text.ts";
import { refTo } from "../../common/world.ts";
import { applyMoves } from "./apply.ts";
import { rehearse, sceneSchema, type Rehearsal, type Scene } from "./scene.ts";

export const AGREE = "agree";

type Fact = { type: "agreed"; names: Text; summary: Text[] } | { type: "applied" };

const TITLE = say("PRIMROSE.Intimacy.Title");

function asAgreed({ draft, campaign, rulebook }: Play, scene: Scene): Rehearsal {
  const rehearsal = rehearse({ world: draft, campaign, rulebook }, scene);
  if (!equal(rehearsal.scene, scene)) throw new Refusal("PRIMROSE.Intimacy.Refused.Changed");
  return rehearsal;
}

const resolveScene = defineSequel<Scene>("dungeon-bitches.resolveScene", (play, scene) => {
  const { people, terms } = asAgreed(play, scene);
  applyMoves(play, people, terms);
  play.facts.push({ type: "applied" } satisfies Fact);
  // A warning would go to whoever answers last. Anyone who Breaks here has said so in her own answer.
  play.warnings.length = 0;
});

/** Started only once everyone has agreed off the record. It changes nothing until each has answered for herself. */
export const shareScene = defineProcedure<typeof sceneSchema, Fact>(sceneSchema, {
  id: "dungeon-bitches.shareScene",

  start(play, scene) {
    const { people, summary, breaks } = asAgreed(play, scene);
    if (scene.people[0] !== play.home.uuid) {
      throw new Refusal("PRIMROSE.Intimacy.Refused.NotInIt", { name: play.home.name });
    }
    const label = breaks.length
      ? say("PRIMROSE.Intimacy.AgreeAndBreak", { names: namesOf(breaks) })
      : say("PRIMROSE.Intimacy.Agree");
    play.ask({
      prompt: say("PRIMROSE.Intimacy.Prompt"),
      choosers: people.map(refTo),
      wants: "all",
      consent: true,
      options: [{ id: AGREE, label }],
      next: resolveScene.with(scene),
    });
    play.facts.push({ type: "agreed", names: namesOf(people), summary } satisfies Fact);
    return TITLE;
  },

  describe({ facts }) {
    const isApplied = facts.some(({ fact }) => fact.type === "applied");
    return facts.flatMap(({ fact }): Part[] => {
      if (fact.type !== "agreed") return [];
      const coming = isApplied ? [] : [say("PRIMROSE.Intimacy.IfAllAgree"), ...fact.summary];
      return [
        { type: "heading", title: TITLE, detail: fact.names, img: "systems/primrose/icons/linked-rings.svg" },
        ...coming.map((text): Part => ({ type: "text", text })),
      ];
    });
  },
});

export const intimacyProcedures: Procedure[] = [shareScene];
export const intimacySequels: Sequel[] = [resolveScene];
