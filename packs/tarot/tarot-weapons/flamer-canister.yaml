name: Flamer canister
type: wormGear
img: systems/primrose/icons/jerrycan.svg
system:
  kind: ammunition
  tier: common
  era: modern
  durability: 0
  traits: [manufactured]
  description: |
    <p>One breath for a flamer.</p>
