name: Moon crystal
type: belonging
img: systems/primrose/icons/crystal-growth.svg
system:
  description: >-
    <p>It grows out of you, and hums. One is a nuisance and four are the end. See
    @UUID[iron-door/handouts/madness]{Crystal madness}.</p>
