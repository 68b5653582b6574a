name: A bolt of red sailcloth
type: seaGood
img: systems/primrose/icons/rolled-cloth.svg
sort: 4400
system:
  perSlot: 2
  worth: 20
  description: |
    <p>It was meant to be hoisted on the way home, if the news was good. It is still in the maker’s string.</p>
    <p><em>Ours:</em> salvage from the Maelstrom. It sells in port for 20.</p>
