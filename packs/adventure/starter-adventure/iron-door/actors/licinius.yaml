name: Licinius
type: adventurer
img: systems/primrose/icons/hood.svg
token: { linked: true, disposition: friendly, sees: true, bars: [resolve] }
system:
  epithet: "Took a vow of silence, and kept most of it."
  away: true
  kith: Human
  kin: East
  attributes: { swords: 3, pentacles: 2, cups: 4, wands: 1 }
  motifs: [Silent Friar, Patient Gravedigger, Retired Prompter]
  quest: Find a cure for crystal madness.
  notes: >-
    <p>Forty-seven. He spent ten years in a box under a stage, and joined the friars for the company.</p>
items:
  - name: A Good Listener
    type: talent
    img: systems/primrose/icons/human-ear.svg
    system:
      path: cups
      training: 7
      summary: "Sit silent with someone for a minute, and the GM tells you what she wants most just now."
      description: >-
        <p><em>Ours:</em> an original talent.</p>
  - name: Old Courtesies
    type: talent
    img: systems/primrose/icons/shaking-hands.svg
    system:
      training: 7
      summary: You know how to greet anyone. The first Test of Fate to parley with a stranger has favor.
      description: >-
        <p><em>Ours:</em> an original talent.</p>
  - { from: tarot-gear/mace, system: { at: hand } }
  - { from: tarot-gear/light-armour, system: { at: belt } }
  - tarot-gear/book
  - tarot-gear/lantern
  - tarot-gear/oil
  - tarot-gear/poultice
  - tarot-gear/chalk
  - tarot-gear/tinderbox
  - tarot-gear/bedroll
  - tarot-gear/waterskin
  - { from: tarot-gear/rations, system: { quantity: 3 } }
  - { from: tarot-gear/torch, system: { quantity: 3 } }
