name: Sub-dermal Armor
type: augment
img: systems/primrose/icons/layered-armor.svg
system:
  summary: "Soaks Wounds as armour does, with a notch for each slot given to it."
  slots: 1
  does: { plating: true }
  description: |
    <p>Plates under the skin, which cost you a slot for good. They soak Wounds as armour does, and are repaired the same way. Filling their notches does not destroy them.</p>
