name: Lockpicks
type: wormGear
img: systems/primrose/icons/lockpicks.svg
system:
  tier: common
  durability: 1
  description: |
    <p>A roll of bent wires that no watchman believes are for your teeth.</p>
