name: Sorrel
type: adventurer
img: systems/primrose/icons/woman-elf-face.svg
token: { linked: true, disposition: friendly, sees: true, bars: [resolve] }
system:
  epithet: "Was never here, and can prove it."
  away: true
  kith: Fay
  kin: Wood elf
  attributes: { swords: 2, pentacles: 4, cups: 1, wands: 3 }
  motifs: [Cheerful Poacher, Nimble Rigger, Unreliable Witness]
  quest: Find a cure for crystal madness.
  notes: >-
    <p>Ninety, and looks thirty. She has left four countries by the roof.</p>
items:
  - name: Up the Ropes
    type: talent
    img: systems/primrose/icons/rope-coil.svg
    system:
      path: pentacles
      training: 7
      summary: "Given anything to hang from, you climb as fast as you run, with one hand free."
      description: >-
        <p><em>Ours:</em> an original talent.</p>
  - name: Night Eyes
    type: talent
    img: systems/primrose/icons/owl.svg
    system:
      training: 7
      summary: Moonlight is as good as day to you.
      description: >-
        <p><em>Ours:</em> an original talent.</p>
  - { from: tarot-gear/bow, system: { at: hand } }
  - { from: tarot-gear/light-armour, system: { at: belt } }
  - { from: tarot-gear/arrows, system: { at: belt } }
  - { from: tarot-gear/dagger, system: { at: belt } }
  - tarot-gear/spyglass
  - tarot-gear/lockpicks
  - tarot-gear/grappling-hook
  - tarot-gear/caltrops
  - tarot-gear/rope
  - tarot-gear/tinderbox
  - tarot-gear/bedroll
  - tarot-gear/waterskin
  - { from: tarot-gear/rations, system: { quantity: 3 } }
  - { from: tarot-gear/torch, system: { quantity: 3 } }
