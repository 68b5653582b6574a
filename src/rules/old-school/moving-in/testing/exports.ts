/** Documents in the shape that the `ose` system exports. */

export function oseItem(name: string, type: string, system: object = {}) {
  const usual = {
    item: { treasure: false, quantity: { value: 1, max: 0 } },
    weapon: { damage: "1d6", melee: true, missile: false, slow: false, bonus: 0, counter: { value: 0, max: 0 } },
    armor: { type: "light", ac: { value: 9 }, aac: { value: 10 }, quantity: { value: 0, max: 0 } },
    container: { itemIds: [], quantity: { value: 0, max: 0 } },
    spell: { lvl: 1, memorized: 0, cast: 0 },
    ability: { rollType: "result", requirements: "" },
  }[type];
  const img = `systems/ose/assets/default/${type}.png`;
  return { _id: name, name, type, img, system: { description: "", tags: [], containerId: "", ...usual, ...system } };
}

export const count = (value: number, max = 0) => ({ quantity: { value, max } });

const valued = (values: object) => Object.fromEntries(Object.entries(values).map(([key, value]) => [key, { value }]));
export const saves = (death, wand, paralysis, breath, spell) => valued({ death, wand, paralysis, breath, spell });

function actor(name: string, type: string, system: object, items: object[]) {
  return { name, type, img: "icons/svg/mystery-man.svg", system, items, effects: [], _stats: { systemId: "ose" } };
}

export function oseCharacter(name: string, { details = {}, ...system } = {}, items: object[] = []) {
  const usual = {
    scores: valued({ str: 9, int: 16, wis: "11", dex: 13, con: 8, cha: 14 }),
    hp: { hd: "3d4", value: 5, max: 8 },
    saves: saves(13, 14, 13, 16, 15),
    thac0: { value: 19, bba: 0, mod: { melee: 0, missile: 0 } },
    languages: { value: ["Common", "Goblin"] },
    retainer: { enabled: false, loyalty: 0, wage: "" },
    details: {
      class: "Magic User",
      title: "Conjurer",
      alignment: "Neutral",
      level: 3,
      xp: { value: 5200, share: 100 },
      ...details,
    },
  };
  return actor(name, "character", { ...usual, ...system }, items);
}

export function oseMonster(name: string, { details = {}, ...system } = {}, items: object[] = []) {
  const usual = {
    hp: { hd: "3d8+1", value: 14, max: 14 },
    ac: { value: 5 },
    aac: { value: 14 },
    thac0: { value: 16, bba: 3 },
    saves: saves(12, 13, 14, 15, 16),
    movement: { base: 90 },
    details: {
      alignment: "Chaotic",
      xp: "75",
      specialAbilities: "1",
      morale: "9",
      appearing: { d: "1d4", w: "2d6" },
      treasure: { type: "B" },
      ...details,
    },
  };
  return actor(name, "monster", { ...usual, ...system }, items);
}

export const WREN = oseCharacter("Wren", { details: { biography: "<p>Raised by <em>geese</em>.</p>" } }, [
  oseItem("Dagger +1", "weapon", { damage: "1d4+1", bonus: 1, equipped: true }),
  oseItem("Backpack", "container"),
  oseItem("Sack (small)", "container", { containerId: "Backpack" }),
  oseItem("Torches", "item", { ...count(4, 6), containerId: "Backpack" }),
  oseItem("Garnet", "item", { treasure: true, cost: 50, weight: 1, containerId: "Sack (small)" }),
  oseItem("GP", "item", { treasure: true, ...count(37) }),
  oseItem("[00.10] Silver (sp)", "item", { treasure: true, ...count(12) }),
  oseItem("Spark", "spell", {
    memorized: 2,
    cast: 1,
    roll: "1d6+1",
    description: "<p>It deals [[/r 1d6+1]] damage.</p>",
  }),
  oseItem("Birdsong", "ability", {
    roll: "1d6",
    rollType: "below",
    rollTarget: 2,
    description: "<p>She talks to geese.</p>",
  }),
]);

export const BOG_HAG = oseMonster("Bog hag", {}, [
  oseItem("Claw", "weapon", { damage: "1d4", counter: { value: 0, max: 2 }, save: "paralysis" }),
  oseItem("Numbing", "ability", { save: "paralysis", description: "<p>For a turn.</p>" }),
  oseItem("Undead", "ability"),
]);
