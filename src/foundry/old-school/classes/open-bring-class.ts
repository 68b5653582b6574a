import { say } from "../../../rules/common/text.ts";
import { warn } from "../../common/words.ts";
import { rulesInForce } from "../settings.ts";

/** Opens the window in which anyone pastes a class. A player needs the `anyClass` house rule. */
export async function openBringClass(): Promise<void> {
  if (game.user.isGM || rulesInForce().anyClass) await (await import("./bring-window.ts")).openBringWindow();
  else warn(say("PRIMROSE.Bring.Refused.Off"));
}
