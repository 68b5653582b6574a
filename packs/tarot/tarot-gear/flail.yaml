name: Flail
type: wormGear
img: systems/primrose/icons/flail.svg
system:
  kind: weapon
  tier: common
  durability: 2
  traits: [ignoresShields]
  description: |
    <p>The chain reaches round whatever is held up against it. It ignores shields, and so wins every tie.</p>
