name: Captain Dimity Rook
type: npc
img: systems/primrose/icons/pirate-captain.svg
token: { linked: true, disposition: neutral }
system:
  epithet: Keeps the toll on a road that the crown has forgotten.
  gmNotes: >-
    <p>Forty, handsome and tired, with a crystal coming through behind her left ear. She takes a Bond on anyone who
    notices it and says nothing.</p>
