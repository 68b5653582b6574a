# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Short bow
type: delverWeapon
img: systems/primrose/icons/pocket-bow.svg
sort: 1000
system:
  damage: 1d6
  cost: 25
  weight: 30
  melee: false
  missile: true
  range: { short: 50, medium: 100, long: 150 }
  twoHanded: true
  ammunition: arrows
  slots: 2
  description: >-
    <p>Short enough to draw under a low ceiling. It shoots arrows.</p>
