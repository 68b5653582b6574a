name: Understudy
type: npc
img: systems/primrose/icons/puppet.svg
system:
  epithet: "Long dead, well dressed, and hung on wires. It is still waiting to go on."
  gmNotes: >-
    <p>It moves only if it is cut or struck, or if the raised door is forced. Then it swoops on its wires, and cannot
    leave the round room. With the wires cut it falls, and is only a body. Applause makes it stop and bow for a
    round.</p>
    <p><strong>On a miss:</strong> Haul her up into the dark. Loop a wire round her wrist, and move her arm. Wear the
    face of someone she left behind.</p>
