name: Ozren
type: adventurer
img: systems/primrose/icons/orc-head.svg
token: { linked: true, disposition: friendly, sees: true, bars: [resolve] }
system:
  epithet: "Sets fire to things only on purpose, these days."
  away: true
  kith: Orc
  kin: Fireblooded
  attributes: { swords: 1, pentacles: 3, cups: 2, wands: 4 }
  motifs: [Bookish Lamplighter, Failed Tragedian, Anxious Cook]
  quest: Find a cure for crystal madness.
  notes: >-
    <p>Thirty-three. He was booed off in six cities, and is privately thrilled to have been given a part.</p>
items:
  - name: A Nose for Magic
    type: talent
    img: systems/primrose/icons/nose-side.svg
    system:
      path: wands
      training: 7
      summary: "You smell an enchantment within ten paces, and can tell whether it means harm."
      description: >-
        <p><em>Ours:</em> an original talent.</p>
  - name: Banked Coals
    type: talent
    img: systems/primrose/icons/burning-embers.svg
    system:
      training: 7
      summary: "Your breath lights a wick or dry tinder, and plain cold never troubles you."
      description: >-
        <p><em>Ours:</em> an original talent.</p>
  - name: Footlight
    type: wormSpell
    img: systems/primrose/icons/fire-ray.svg
    system:
      summary: A white flame leaps up at the feet of someone whom you can see.
      wounds: 1
      description: >-
        <p><em>Ours:</em> an original spell.</p>
  - { from: tarot-gear/sword, system: { at: hand } }
  - { from: tarot-gear/light-armour, system: { at: belt } }
  - tarot-gear/mirror
  - tarot-gear/quill-and-ink
  - tarot-gear/poultice
  - tarot-gear/wine
  - tarot-gear/candle
  - tarot-gear/tinderbox
  - tarot-gear/bedroll
  - tarot-gear/waterskin
  - { from: tarot-gear/rations, system: { quantity: 3 } }
  - { from: tarot-gear/torch, system: { quantity: 3 } }
