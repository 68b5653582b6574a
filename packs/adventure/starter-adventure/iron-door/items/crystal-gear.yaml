name: Moon crystal
type: delverGear
img: systems/primrose/icons/crystal-growth.svg
system:
  slots: 0
  description: >-
    <p>It grows out of you, and hums. One is a nuisance and four are the end. See
    @UUID[iron-door/handouts/madness]{Crystal madness}.</p>
