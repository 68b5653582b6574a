# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Sling
type: delverWeapon
img: systems/primrose/icons/sling.svg
sort: 1400
system:
  damage: 1d4
  cost: 2
  weight: 20
  melee: false
  missile: true
  range: { short: 40, medium: 80, long: 160 }
  blunt: true
  description: >-
    <p>A pouch and two cords. Any floor supplies its stones, so nobody counts them.</p>
