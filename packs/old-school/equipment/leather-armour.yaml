# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Leather armour
type: delverArmour
img: systems/primrose/icons/leather-armor.svg
sort: 2300
system:
  kind: leather
  protection: 2
  cost: 20
  weight: 200
  slots: 1
  description: >-
    <p>Boiled hide, light and quiet. Armour class 7 [12].</p>
