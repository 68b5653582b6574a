# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Lantern
type: delverGear
img: systems/primrose/icons/old-lantern.svg
sort: 3500
system:
  cost: 10
  weight: 30
  use: light
  light: { turns: 24, radius: 30, fuel: oil-flask }
  description: >-
    <p>It lights 30 feet, and burns one @UUID[equipment/oil-flask]{flask of oil} in 24 turns.</p>
