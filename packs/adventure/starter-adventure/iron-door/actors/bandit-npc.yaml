name: Toll Bandit
type: npc
img: systems/primrose/icons/bandit.svg
system:
  epithet: "Holds a cudgel in one hand, and a book of receipts in the other."
  gmNotes: >-
    <p>A laid-off turnpike keeper who has carried on without the turnpike. She wants to be paid, and runs once a
    friend is down.</p>
    <p><strong>On a miss:</strong> Take something that she needs. Recognise her from a poster. Hold a knife to whoever
    lags behind.</p>
