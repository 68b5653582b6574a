# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Staff
type: delverWeapon
img: systems/primrose/icons/wizard-staff.svg
sort: 1600
system:
  damage: 1d4
  cost: 2
  weight: 40
  slow: true
  twoHanded: true
  blunt: true
  slots: 2
  description: >-
    <p>Something to lean on, until it is needed for something else.</p>
