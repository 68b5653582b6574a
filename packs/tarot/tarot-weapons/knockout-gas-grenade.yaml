name: Knockout gas grenade
type: wormGear
img: systems/primrose/icons/poison-gas.svg
system:
  tier: common
  era: modern
  durability: 1
  traits: [bomb, blast, harmless, cloud, knocksOut]
  description: |
    <p>Those it catches are Knocked out. So is anyone who starts a turn in the cloud that it leaves.</p>
