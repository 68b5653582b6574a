name: Moon crystal
type: wormGear
img: systems/primrose/icons/crystal-growth.svg
system:
  tier: impoverished
  durability: 0
  slots: 0
  description: >-
    <p>It grows out of you, and hums. One is a nuisance and four are the end. See
    @UUID[iron-door/handouts/madness]{Crystal madness}.</p>
