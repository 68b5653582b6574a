name: Book
type: wormGear
img: systems/primrose/icons/book-cover.svg
system:
  tier: luxurious
  durability: 1
  description: |
    <p>Agree with the GM what it is about. Reading it is a Camp Action.</p>
