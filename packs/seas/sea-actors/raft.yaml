name: Raft
type: ship
img: systems/primrose/icons/raft.svg
sort: 300
token: { linked: true, disposition: friendly }
system:
  epithet: Spars, casks and hope, lashed together
  vessel: raft
  hull: { value: 10, max: 10 }
  speed: 12
  capacity: 2
  cannon: { guns: 0 }
  notes: |
    <p>It goes mostly where the sea was going. Drag crew and cargo onto its sheet to put them aboard.</p>
