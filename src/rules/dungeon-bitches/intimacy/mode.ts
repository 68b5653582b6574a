import type { Campaign } from "../../common/world.ts";

export const INTIMACY_SETTING = "intimacy";

export const INTIMACY_MODES = ["written", "intimacy", "off"] as const;
export type IntimacyMode = (typeof INTIMACY_MODES)[number];

/** Whatever the GM has not plainly switched on is off. */
export function modeIn(campaign: Campaign): IntimacyMode {
  return INTIMACY_MODES.find((mode) => mode === campaign.setting(INTIMACY_SETTING)) ?? "off";
}
