# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Hand axe
type: delverWeapon
img: systems/primrose/icons/wood-axe.svg
sort: 600
system:
  damage: 1d6
  cost: 4
  weight: 30
  missile: true
  range: { short: 10, medium: 20, long: 30 }
  description: >-
    <p>As much a tool as a weapon, and balanced well enough to throw.</p>
