name: Ink
type: sea
img: systems/primrose/icons/ink-swirl.svg
sort: 400
system:
  picture: systems/primrose/assets/seas/ink.svg
  epithet: Black, slow and sticky. Everything aboard will be a little darker for ever.
  fishing: { good: black-fish }
  description: |
    <p>The blue thickens to slate, and the slate to something that an oar comes out of slowly. A lantern lowered over
    the side is gone a hand deep. The spray dries to soot, the sails turn the grey of old newspaper, and the crew
    cough into their sleeves and look at what they have written there.</p>
    <p>Nothing here means any harm. @UUID[sea-goods/black-fish]{Black fish} nose along the hull, and every footprint
    on the deck is kept.</p>
