# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Two-handed sword
type: delverWeapon
img: systems/primrose/icons/two-handed-sword.svg
sort: 1800
system:
  damage: 1d10
  cost: 15
  weight: 150
  slow: true
  twoHanded: true
  slots: 2
  description: >-
    <p>It arrives late in every fight, and often ends it.</p>
