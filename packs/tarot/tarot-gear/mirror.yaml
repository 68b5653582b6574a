name: Hand mirror
type: wormGear
img: systems/primrose/icons/mirror-mirror.svg
system:
  tier: luxurious
  durability: 1
  description: |
    <p>For looking round corners, and at things that must not be looked at.</p>
