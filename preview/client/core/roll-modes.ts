/** Who sees a roll. The two versions keep the choice under different keys, with different names for the same modes. */
import { generation } from "./session.ts";
import { settings } from "./settings.ts";
import { fail } from "./strictness.ts";

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

const SETTING_KEY = generation === 13 ? "rollMode" : "messageMode";

function modeFor(visibility: Visibility): string {
  return generation === 13 ? `${visibility}roll` : visibility;
}

export function visibilityOf(mode: unknown): Visibility {
  if (generation === 14 && mode === "ic") return "public";
  const visibility = VISIBILITIES.find((candidate) => modeFor(candidate) === mode);
  return visibility ?? fail(`${JSON.stringify(mode)} is not a ${SETTING_KEY} of Foundry ${generation}`);
}

export function registerRollModeSetting(): void {
  settings.register("core", SETTING_KEY, { scope: "client", type: String, default: modeFor("public") });
}

export function chosenVisibility(): Visibility {
  return visibilityOf(settings.get("core", SETTING_KEY));
}

export async function chooseVisibility(visibility: Visibility): Promise<void> {
  await settings.set("core", SETTING_KEY, modeFor(visibility));
}
