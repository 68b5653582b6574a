# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Spear
type: delverWeapon
img: systems/primrose/icons/barbed-spear.svg
sort: 1500
system:
  damage: 1d6
  cost: 4
  weight: 30
  missile: true
  range: { short: 20, medium: 40, long: 60 }
  description: >-
    <p>It leaves a hand free for a shield, and can be thrown.</p>
