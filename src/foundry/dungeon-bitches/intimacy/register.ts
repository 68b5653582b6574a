import { BITCH } from "../../../rules/dungeon-bitches/character.ts";
import { chosenGames } from "../../common/games.ts";
import { listen } from "../../common/ledger/news.ts";
import { inBackground } from "../../common/words.ts";
import { intimacyMode, isAnswered, markAnswered, mayAnswer, registerSetting } from "./setting.ts";
import { joinTalks, reviewTalks } from "./talks.ts";

export { intimacyMode };

/** Set once she has been asked. If she closes the question unanswered, it rests until she next logs in. */
let question: Promise<foundry.applications.api.ApplicationV2> | undefined;

function askIfDue(): void {
  if (question || isAnswered() || !mayAnswer() || !chosenGames().includes("dungeon-bitches")) return;
  if (!game.actors.some(({ type, flags }) => type === BITCH && !flags.primrose?.scratch)) return;
  question = import("./question.ts").then(({ IntimacyQuestion }) => new IntimacyQuestion().render({ force: true }));
  inBackground(question);
}

function onSettingChange(): void {
  reviewTalks();
  if (question && isAnswered()) inBackground(question.then((window) => window.close()));
  // Switching it on in Foundry's own settings is an answer too.
  if (mayAnswer() && intimacyMode() !== "off") inBackground(markAnswered());
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof foundry.applications.sheets.ActorSheetV2) inBackground(app.render());
  }
}

export async function proposeScene(actor: Actor.Implementation): Promise<unknown> {
  return (await import("./partners.ts")).askPartners(actor);
}

export function registerIntimacy(): void {
  registerSetting(onSettingChange);
}

export function readyIntimacy(): void {
  joinTalks();
  askIfDue();
  listen(askIfDue);
}
