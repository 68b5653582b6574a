import { say } from "../../../rules/common/text.ts";
import { bodyOf, isDead } from "../../../rules/old-school/fighter.ts";
import { monsterOf } from "../../../rules/old-school/monster.ts";
import { NATURES } from "../../../rules/old-school/natures.ts";
import { befall } from "../../../rules/old-school/referee.ts";
import { saveName, SAVES } from "../../../rules/old-school/saves.ts";
import { acquaintances } from "../../common/acquaintances.ts";
import { docOf } from "../../common/ledger/store.ts";
import { startOnTable } from "../../common/table/table.ts";
import { accepted, prompt, type Entries } from "../../common/windows/prompt.ts";
import { timedFields, timedTerms } from "./modifier-prompt.ts";
import { targetUuids } from "./sending.ts";

const DEEDS = ["damage", "healing", "modifier", "none"] as const;

function windowContext(entries: Entries | undefined): object {
  const effect = entries?.oneOf("effect", DEEDS) ?? "damage";
  const [aimed, hasSave] = [targetUuids(), effect === "none" || (effect !== "healing" && !!entries?.text("save"))];
  const chosen = entries?.all("to") ?? aimed;
  // A monster in the directory is only the pattern for its tokens, so it is listed when it is linked or targeted.
  const people = acquaintances().filter(({ uuid, actor }) => {
    const doc = docOf(actor);
    const isPattern = monsterOf(doc) && !actor.prototypeToken.actorLink && !aimed.includes(uuid);
    return bodyOf(doc) && !isDead(doc) && !isPattern;
  });
  return {
    ...timedFields(entries),
    effect,
    hasSave,
    natures: NATURES,
    effects: DEEDS.map((id) => ({ id, label: say(`PRIMROSE.Referee.Title.${id}`), isChosen: id === effect })),
    people: people.map(({ uuid, name }) => ({ uuid, name, isChosen: chosen.includes(uuid) })),
    saves: SAVES.map((id) => ({ id, label: saveName(id) })),
  };
}

/** The GM's control for traps, potions and curses. Its cards are public, since the players must answer them. */
export function openReferee(): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Referee.Open",
    template: "systems/primrose/templates/old-school/play/referee.hbs",
    width: 460,
    context: windowContext,
    async submit(entries) {
      const effect = entries.oneOf("effect", DEEDS) ?? "damage";
      const input = {
        effect,
        to: entries.all("to"),
        roll: entries.text("roll"),
        modifier: effect === "modifier" ? timedTerms(entries) : undefined,
        save: entries.oneOf("save", SAVES),
        onSave: entries.has("half") ? ("half" as const) : ("negates" as const),
        magical: entries.has("magical"),
        nature: entries.oneOf("nature", NATURES),
        reason: entries.text("reason"),
      };
      return accepted(startOnTable(befall, input));
    },
  });
}
