name: The crown of a sunken country
type: seaGood
img: systems/primrose/icons/jewel-crown.svg
sort: 5400
system:
  perSlot: 5
  worth: 1500
  description: |
    <p>Red gold and black pearls, with a live limpet for the chief jewel. Whenever it is worn, all the fish in sight
    turn to face the wearer and wait.</p>
    <p><em>Ours:</em> salvage from the Maelstrom. It sells in port for 1,500.</p>
