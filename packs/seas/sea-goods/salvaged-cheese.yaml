name: A wheel of drowned cheese
type: seaGood
img: systems/primrose/icons/cheese-wedge.svg
sort: 4300
system:
  perSlot: 10
  worth: 10
  description: |
    <p>The sea has turned it every hour for eleven years, which is more than any dairy could afford. It rings when it is
    knocked.</p>
    <p><em>Ours:</em> salvage from the Maelstrom. It sells in port for 10.</p>
