/** The traits of ranged weapons, under the headings that an Item's sheet gives them. */
export const TRAIT_GROUPS = {
  handling: [
    "shortRange",
    "longRange",
    "scatter",
    "sidearm",
    "steadied",
    "club",
    "lash",
    "mount",
    "attachment",
    "shines",
  ],
  loading: [
    "magazine",
    "pouch",
    "powder",
    "brace",
    "singleCharge",
    "tank",
    "horn",
    "shot",
    "cartridge",
    "explosive",
    "manufactured",
  ],
  hits: [
    "harmless",
    "ignites",
    "afterburn",
    "roots",
    "blinds",
    "deafens",
    "knocksOut",
    "trips",
    "displaces",
    "stuns",
    "sapsLore",
    "silences",
    "shrouds",
    "disrupts",
    "maleficent",
    "stunSetting",
    "attracts",
    "saws",
    "dissolves",
  ],
  grenades: ["bomb", "blast", "fuse", "cloud", "chokes", "lure", "teleports", "targeting"],
} as const;

export const RANGED_TRAITS = [
  ...TRAIT_GROUPS.handling,
  ...TRAIT_GROUPS.loading,
  ...TRAIT_GROUPS.hits,
  ...TRAIT_GROUPS.grenades,
] as const;

export const FRAME_IDS = ["pistol", "rifle"] as const;
export type Frame = (typeof FRAME_IDS)[number];

type Build = { slots: number; traits: readonly string[] };

const FRAMES: Record<Frame, Build> = {
  pistol: { slots: 1, traits: ["missile", "aim", "magazine", "sidearm", "steadied"] },
  rifle: { slots: 2, traits: ["missile", "aim", "magazine", "longRange", "mount"] },
};

export function frameOf({ frame }: { frame: Frame | "" }): Build | undefined {
  return frame ? FRAMES[frame] : undefined;
}
