name: Dissolvo ray
type: wormGear
img: systems/primrose/icons/ray-gun.svg
system:
  kind: weapon
  tier: luxurious
  era: future
  frame: pistol
  traits: [dissolves]
  description: |
    <p>It wounds a creature like any gun. Turned on an object instead, it leaves 2 notches and a smell. Its sheet says whether it is built on a pistol or a rifle.</p>
