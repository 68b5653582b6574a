# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Mace
type: delverWeapon
img: systems/primrose/icons/flanged-mace.svg
sort: 1100
system:
  damage: 1d6
  cost: 5
  weight: 30
  blunt: true
  description: >-
    <p>Iron flanges on a stout handle. It never needs sharpening.</p>
