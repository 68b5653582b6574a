# The numbers are Open Game Content, under the Open Game License 1.0a.
name: Sword
type: delverWeapon
img: systems/primrose/icons/broadsword.svg
sort: 1700
system:
  damage: 1d8
  cost: 10
  weight: 60
  description: >-
    <p>A yard of honest steel, for one hand.</p>
