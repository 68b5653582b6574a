name: Jellyfish Pilgrims
type: sea
img: systems/primrose/icons/jellyfish.svg
sort: 700
system:
  picture: systems/primrose/assets/seas/jellyfish-pilgrims.svg
  epithet: Bells beyond counting, all swimming one way, all humming one note.
  fishing: { good: pilgrim-toxin }
  goods: [holy-seawater]
  description: |
    <p>It is felt first through the soles of the feet: one low note, held without a breath. Then the ship is among
    them, pale bells packed from the keel down to the dark, every one pulsing towards the same place. A jellyfish has
    room for a single thought, and these have spent it on trusting that they are loved.</p>
    <p>So much prayer has made the sea holy, and anyone may draw @UUID[sea-goods/holy-seawater]{a vial}. The nets
    bring up nothing to eat, only @UUID[sea-goods/pilgrim-toxin]{stings} that even the damned can feel.</p>
