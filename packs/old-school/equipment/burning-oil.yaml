# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Burning oil
type: delverWeapon
img: systems/primrose/icons/molotov.svg
sort: 2100
system:
  damage: 1d8
  cost: 2
  weight: 10
  melee: false
  missile: true
  range: { short: 10, medium: 30, long: 50 }
  spent: true
  bundle: 3
  description: >-
    <p>A flask with a rag in its neck, to be lit and thrown. Each throw uses one up.</p>
