name: Phaser
type: wormGear
img: systems/primrose/icons/laser-gun.svg
system:
  kind: weapon
  tier: luxurious
  era: future
  frame: pistol
  traits: [stunSetting]
  description: |
    <p>One dial, two settings. Combat deals a Wound, and Stun only Stuns. Its sheet says whether it is built on a pistol or a rifle.</p>
