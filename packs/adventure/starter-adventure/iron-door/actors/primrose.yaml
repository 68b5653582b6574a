name: The Primrose
type: ship
img: systems/primrose/icons/galleon.svg
token: { linked: true, disposition: friendly, bars: [hull] }
system:
  epithet: Three masts, two guns, and no two planks from the same sea
  hands: { count: 6 }
  meals: 120
  timber: 2
  ammunition: 2
  distance: 72
  destination: Gannet Stair
  notes: >-
    <p>She is lent for the crossing by a widow who owes Hildegunn for nine years of lunches. Her six hands will wait
    at Gannet Stair for a week.</p>
items:
  - seas/jellyfish-pilgrims
