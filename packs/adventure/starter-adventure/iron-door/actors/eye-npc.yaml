name: Winged Eye
type: npc
img: systems/primrose/icons/evil-eyes.svg
system:
  epithet: "An eyeball the size of a cabbage, on a bat’s wings. It has not been washed."
  gmNotes: >-
    <p>It flies straight at the face of anyone without a ticket, and weeps something that stings. It cannot abide
    smoke, and a sack over it puts it to sleep.</p>
    <p><strong>On a miss:</strong> Blind her at the worst moment. Shriek, and bring the Lunarians. Get tangled in her
    hair.</p>
