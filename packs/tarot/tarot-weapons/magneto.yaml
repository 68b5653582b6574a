name: Magneto
type: wormGear
img: systems/primrose/icons/magnet-blast.svg
system:
  kind: weapon
  tier: luxurious
  era: future
  frame: pistol
  traits: [attracts]
  description: |
    <p>Repel attacks with a hail of scrap. Attract deals no Wound, and tears everything metal out of the target's hands. Its sheet says whether it is built on a pistol or a rifle.</p>
