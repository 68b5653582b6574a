# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Flask of oil
type: delverGear
img: systems/primrose/icons/round-bottom-flask.svg
sort: 3600
system:
  cost: 2
  weight: 10
  bundle: 3
  use: fuel
  description: >-
    <p>One filling of a lantern. For a flask made ready to throw, take @UUID[equipment/burning-oil]{Burning oil}.</p>
