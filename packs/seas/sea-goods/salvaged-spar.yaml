name: A sound topmast
type: seaGood
img: systems/primrose/icons/wood-beam.svg
sort: 4100
system:
  stores: timber
  description: |
    <p>Forty feet of good pine, with a row of notches where somebody counted the turns. They stop at sixty-one.</p>
    <p><em>Ours:</em> salvage from the Maelstrom. It is one load of timber.</p>
