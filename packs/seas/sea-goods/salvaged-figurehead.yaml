name: A gilded figurehead
type: seaGood
img: systems/primrose/icons/mermaid.svg
sort: 4900
system:
  worth: 150
  description: |
    <p>She was carved with one arm pointing bravely ahead. The grain shows that both hands have since moved, a little
    each year, to cover her eyes.</p>
    <p><em>Ours:</em> salvage from the Maelstrom. It sells in port for 150.</p>
