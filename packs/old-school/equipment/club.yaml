# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Club
type: delverWeapon
img: systems/primrose/icons/wood-club.svg
sort: 200
system:
  damage: 1d4
  cost: 3
  weight: 50
  blunt: true
  description: >-
    <p>A knot of hard wood, and no questions asked at the town gate.</p>
