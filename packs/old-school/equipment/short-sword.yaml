# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Short sword
type: delverWeapon
img: systems/primrose/icons/gladius.svg
sort: 1300
system:
  damage: 1d6
  cost: 7
  weight: 30
  description: >-
    <p>A plain stabbing blade for narrow places.</p>
