name: Embedded Weapon
type: augment
img: systems/primrose/icons/wolverine-claws.svg
system:
  summary: "1 slot: a one-handed weapon in her forearm, which cannot be Disarmed."
  most: 2
  slots: 1
  does: { sheath: true }
  description: |
    <p>A one-handed weapon folds into your forearm, which costs you one slot for good. Nobody can Disarm you of it, and it needs a hand only while you use it.</p>
