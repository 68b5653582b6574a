name: Axe
type: wormGear
img: systems/primrose/icons/battle-axe.svg
system:
  kind: weapon
  tier: common
  durability: 2
  traits: [cleave]
  description: |
    <p>Once it is swinging, it is in no hurry to stop. When it kills, the same value carries on to another foe in the zone.</p>
