name: Zombie
type: monster
img: systems/primrose/icons/shambling-zombie.svg
sort: 500
system:
  epithet: Somebody's shipmate, a good deal wider than before
  hitDice: "2"
  hp: { value: 10, max: 10 }
  fixedHp: true
  ac: 5
  overrides: { thac0: 19 }
  savesAs:
    slug: fighter
    name: Fighter
    level: 2
    saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 }
  morale: 12
  movement: 6
  appearing: 3d6
  alignment: Chaotic
  undead: true
  immune: { poison: true, pain: true, cold: true, drowning: true }
  attacks:
    - { id: fists, name: Clumsy blow, count: 2, damage: 1d4, brings: sickness }
  notes: |
    <p>It climbs slowly, streaming from every seam, and bears no malice. It only wants company in the water.</p>
    <p>Each hit forces a save against poison. Whoever passes is ill for an hour. Whoever fails dies after as many hours
    as the d20 showed, and rises as one of these. It can be turned, and holy water burns it.</p>
