# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Javelin
type: delverWeapon
img: systems/primrose/icons/thrown-spear.svg
sort: 700
system:
  damage: 1d4
  cost: 1
  weight: 20
  melee: false
  missile: true
  range: { short: 30, medium: 60, long: 90 }
  bundle: 3
  description: >-
    <p>A light shaft, made to be thrown and cheap enough to leave behind.</p>
