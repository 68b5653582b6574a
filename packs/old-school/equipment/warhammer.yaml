# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Warhammer
type: delverWeapon
img: systems/primrose/icons/warhammer.svg
sort: 1900
system:
  damage: 1d6
  cost: 5
  weight: 30
  blunt: true
  description: >-
    <p>A small, heavy head that rings armour like a bell.</p>
