name: A surgeon’s case
type: seaGood
img: systems/primrose/icons/scalpel.svg
sort: 4700
system:
  perSlot: 5
  worth: 75
  description: |
    <p>Twelve silver blades in blue velvet, and a thirteenth, shaped for an organ that no one aboard believes she
    has.</p>
    <p><em>Ours:</em> salvage from the Maelstrom. It sells in port for 75.</p>
