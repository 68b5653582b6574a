name: A fleet’s pay chest
type: seaGood
img: systems/primrose/icons/locked-chest.svg
sort: 5200
system:
  worth: 600
  description: |
    <p>It floats on a raft of forty oars, tied with forty belts. Every purse inside is labelled, and on the lid is
    written, “For our mothers, if you would be so kind.”</p>
    <p><em>Ours:</em> salvage from the Maelstrom. It sells in port for 600.</p>
