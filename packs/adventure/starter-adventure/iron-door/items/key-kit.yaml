name: Stage-door key
type: wormGear
img: systems/primrose/icons/skeleton-key.svg
system:
  tier: luxurious
  durability: 0
  slots: 0
  description: >-
    <p>Black iron, as long as a hand. It locks the iron door from either side, and a locked door is only a wall.</p>
