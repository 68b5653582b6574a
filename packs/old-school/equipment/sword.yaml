# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Sword
type: delverWeapon
img: systems/primrose/icons/broadsword.svg
sort: 1700
system:
  damage: 1d8
  cost: 10
  weight: 60
  description: >-
    <p>A yard of honest steel, for one hand.</p>
