name: Erasmus Tull
type: npc
img: systems/primrose/icons/bubbling-flask.svg
token: { linked: true, disposition: friendly }
system:
  epithet: Alchemist. Not a wizard. It is on the gate.
  gmNotes: >-
    <p>He has not slept upstairs for a month, and is ashamed of how glad he is to have visitors. He takes a Bond on
    whoever is first kind to him, and spends it to make her stay.</p>
