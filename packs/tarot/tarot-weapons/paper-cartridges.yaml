name: Paper cartridges
type: wormGear
img: systems/primrose/icons/shotgun-rounds.svg
system:
  kind: ammunition
  tier: common
  era: industrial
  quantity: 12
  bundle: 12
  durability: 0
  traits: [cartridge, explosive, manufactured]
  description: |
    <p>Ball and powder in one twist, so the horn can stay at home. Fletch Arrows rolls them from a horn and a shot bag. Keep them from water and fire.</p>
