name: Extra Arm
type: augment
img: systems/primrose/icons/mechanical-arm.svg
system:
  summary: "One more hand slot. Armour costs 50% more."
  most: 2
  hands: 1
  surcharge: 50
  description: |
    <p>You have one more hand slot, and the attention of everyone in the street. Armour with the extra sleeve costs 50% more.</p>
