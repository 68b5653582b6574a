name: Horse-headed Dog
type: monster
img: systems/primrose/icons/horse-head.svg
token: { disposition: neutral, bars: [hp] }
system:
  epithet: "A greyhound as far as the collar, and after that a pony."
  hitDice: "1+1"
  hp: { value: 6, max: 6 }
  ac: 7
  morale: 8
  movement: 18
  appearing: "2"
  alignment: Neutral
  attacks:
    - { id: bite, name: Flat-toothed bite, damage: 1d6 }
  notes: >-
    <p>It walks at heel, and fights only when a Lunarian does. It would do anything for an apple. Alone, it can be
    followed through the crawlway between the closet and the tree.</p>
