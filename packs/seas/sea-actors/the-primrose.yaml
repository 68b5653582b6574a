name: The Primrose
type: ship
img: systems/primrose/icons/galleon.svg
sort: 100
token: { linked: true, disposition: friendly }
items: [seas/open-water]
system:
  epithet: Three masts, two guns, and no two planks from the same sea
  hands: { count: 6 }
  meals: 300
  timber: 5
  ammunition: 5
  inPort: true
  notes: |
    <p>She was built to carry onions along a coast, and has never been told otherwise. She is broad, dry and slow to
    take offence, with a yellow flower on her stern that somebody repaints after every horror.</p>
