import { say } from "../../rules/common/text.ts";
import { inHtml, warn } from "./words.ts";

/** The version of what Primrose stores in a world. Raise it, with a migration, whenever stored data changes shape. */
export const FORMAT = 1;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "primrose.format": number;
  }
}

export function registerFormat(): void {
  game.settings.register("primrose", "format", { scope: "world", config: false, type: Number, default: 0 });
}

/** An older Primrose would drop the fields that it does not know, so it must not write to such a world. */
export function isNewerWorld(): boolean {
  return game.settings.get("primrose", "format") > FORMAT;
}

export function lockWorld(): void {
  const refuse = (): false => {
    warn(say("PRIMROSE.Format.Locked"));
    return false;
  };
  for (const verb of ["Create", "Update", "Delete"] as const) {
    Hooks.on(`pre${verb}Actor`, refuse);
    Hooks.on(`pre${verb}Item`, refuse);
  }
  const values = { found: game.settings.get("primrose", "format"), known: FORMAT, version: game.system.version };
  ui.notifications.error(inHtml(say("PRIMROSE.Format.Newer", values)), { permanent: true, console: false });
}

export async function stampFormat(): Promise<void> {
  const mayStamp = game.user.isActiveGM && game.user.can("SETTINGS_MODIFY");
  if (mayStamp && game.settings.get("primrose", "format") < FORMAT)
    await game.settings.set("primrose", "format", FORMAT);
}
