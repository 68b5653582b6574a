name: Bayonet
type: wormGear
img: systems/primrose/icons/bayonet.svg
system:
  tier: common
  era: modern
  traits: [attachment, sneaky]
  description: |
    <p>A rifle attachment. It counts as a dagger: you are armed in melee, and it is Piercing against anyone unarmed, Rooted or Tripped.</p>
