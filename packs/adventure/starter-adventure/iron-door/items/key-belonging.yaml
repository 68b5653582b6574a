name: Stage-door key
type: belonging
img: systems/primrose/icons/skeleton-key.svg
system:
  description: >-
    <p>Black iron, as long as a hand. It locks the iron door from either side, and a locked door is only a wall.</p>
