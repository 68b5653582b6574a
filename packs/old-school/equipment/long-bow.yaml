# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Long bow
type: delverWeapon
img: systems/primrose/icons/bow-arrow.svg
sort: 900
system:
  damage: 1d6
  cost: 40
  weight: 30
  melee: false
  missile: true
  range: { short: 70, medium: 140, long: 210 }
  twoHanded: true
  ammunition: arrows
  slots: 2
  description: >-
    <p>A stave of yew as tall as its archer. It shoots arrows.</p>
