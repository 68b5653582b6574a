name: Blaster
type: wormGear
img: systems/primrose/icons/blaster.svg
system:
  kind: weapon
  tier: luxurious
  era: future
  uses: power-packs
  frame: pistol
  traits: [piercing, manufactured]
  description: |
    <p>Its bolts are Piercing. Each Reload takes a power pack, which is good for 12 shots. Its sheet says whether it is built on a pistol or a rifle.</p>
