name: Knowing Port
type: augment
img: systems/primrose/icons/microchip.svg
system:
  summary: "Holds one Knowledge Chip, on whose subject she may bid Lore."
  most: 9
  does: { port: true }
  description: |
    <p>A socket for one Knowledge Chip. While the chip is in, you may bid Lore on its subject. You can have several ports.</p>
