# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Plate mail
type: delverArmour
img: systems/primrose/icons/breastplate.svg
sort: 2500
system:
  kind: plate
  protection: 6
  cost: 60
  weight: 500
  slots: 3
  description: >-
    <p>Steel plates over mail, audible two rooms away. Armour class 3 [16].</p>
