name: Gudda Flint
type: adventurer
img: systems/primrose/icons/dwarf-helmet.svg
token: { linked: true, disposition: friendly, sees: true, bars: [resolve] }
system:
  epithet: "Has been under a mountain, and did not think much of it."
  away: true
  kith: Underfolk
  kin: Dwarf
  attributes: { swords: 4, pentacles: 1, cups: 3, wands: 2 }
  motifs: [Stubborn Quarrywoman, Disgraced Bailiff, Tireless Aunt]
  quest: Find a cure for crystal madness.
  notes: >-
    <p>A hundred and twelve, which is middle age. She has opinions on crystal, and regards this outbreak as shoddy
    work.</p>
items:
  - name: Doorstop
    type: talent
    img: systems/primrose/icons/shield.svg
    system:
      path: swords
      training: 7
      summary: "While you hold a doorway, no foe passes you until you are Staggered or choose to give way."
      description: >-
        <p><em>Ours:</em> an original talent.</p>
  - name: A Knock on the Wall
    type: talent
    img: systems/primrose/icons/stone-wall.svg
    system:
      training: 7
      summary: "Rap on any stonework, and you know whether there is a space behind it."
      description: >-
        <p><em>Ours:</em> an original talent.</p>
  - { from: tarot-gear/axe, system: { at: hand } }
  - { from: tarot-gear/heavy-shield, system: { at: hand } }
  - { from: tarot-gear/iron-armour, system: { at: belt } }
  - { from: tarot-gear/helm, system: { at: belt } }
  - tarot-gear/crowbar
  - tarot-gear/pick
  - tarot-gear/spikes
  - tarot-gear/rope
  - tarot-gear/tinderbox
  - tarot-gear/bedroll
  - tarot-gear/waterskin
  - { from: tarot-gear/rations, system: { quantity: 3 } }
  - { from: tarot-gear/torch, system: { quantity: 3 } }
