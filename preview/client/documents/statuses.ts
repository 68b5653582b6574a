export interface StatusEffect {
  id: string;
  name: string;
  img: string;
  _id?: string;
  hud?: boolean;
}

/** Held in an object because a system may assign a whole new list. */
export const statusConfig = {
  statusEffects: [
    { id: "dead", name: "Dead", img: "icons/svg/skull.svg" },
    { id: "sleep", name: "Asleep", img: "icons/svg/sleep.svg" },
    { id: "blind", name: "Blind", img: "icons/svg/blind.svg" },
  ] as StatusEffect[],
  specialStatusEffects: { DEFEATED: "dead", BLIND: "blind" },
};
