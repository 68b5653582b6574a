/** Who may see something. Where an audience is optional, leaving it out means everyone. */
export type Audience = { gms: boolean; users: string[] };

export type Viewer = { id: string; isGM: boolean };

export const GMS_ONLY: Audience = { gms: true, users: [] };

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

export function audienceFor(mode: RollMode, roller: string): Audience | undefined {
  if (mode === "public") return undefined;
  return { gms: mode !== "self", users: mode === "blind" ? [] : [roller] };
}

export function maySee(viewer: Viewer, { audience }: { audience?: Audience }): boolean {
  return !audience || (audience.gms && viewer.isGM) || audience.users.includes(viewer.id);
}
