# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Holy water
type: delverWeapon
img: systems/primrose/icons/holy-water.svg
sort: 2200
system:
  damage: 1d8
  cost: 25
  weight: 10
  melee: false
  missile: true
  range: { short: 10, medium: 30, long: 50 }
  spent: true
  undeadOnly: true
  bundle: 3
  description: >-
    <p>A blessed vial that scalds the undead and only wets anyone else. Each throw uses one up.</p>
