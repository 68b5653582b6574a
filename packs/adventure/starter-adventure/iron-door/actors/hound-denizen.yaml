name: Horse-headed Dog
type: denizen
img: systems/primrose/icons/horse-head.svg
token: { disposition: neutral, bars: [health, defense] }
system:
  epithet: "A greyhound as far as the collar, and after that a pony."
  attributes: { swords: 2, pentacles: 3, cups: 0, wands: 0 }
  health: { value: 2, max: 2 }
  defense: { value: 1, max: 1 }
  morale: 11
  likes: Apples, oats, a scratched nose
  hates: Being ridden
  notes: >-
    <p>It walks at heel, and fights only when a Lunarian does. It would do anything for an apple. Alone, it can be
    followed through the crawlway between the closet and the tree.</p>
