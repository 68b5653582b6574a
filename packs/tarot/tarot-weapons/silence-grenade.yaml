name: Silence grenade
type: wormGear
img: systems/primrose/icons/mute.svg
system:
  tier: common
  era: future
  durability: 1
  traits: [bomb, blast, harmless, cloud, silences]
  description: |
    <p>You see it go off. Everyone in the hush that it leaves is Silenced until she steps out.</p>
