name: "McCarlin’s Hearth: Sidetracks"
img: systems/primrose/icons/fireplace.svg
description: >-
  <p><em>Ours:</em> what happens on the way there. The first seven rows answer I to VII, and the rest are spares.</p>
formula: 1d7
rows:
  - name: Free samples
    description: >-
      <p>A smiling girl in an apron offers little sausages on sticks, and pinches each taker’s arm in a friendly way.
      She cannot go back until the tray is empty. A stray dog takes one sniff, and tries to drag you off by the
      hem.</p>
  - name: A man in a nightshirt
    description: >-
      <p>He runs past with an apple in his mouth and parsley behind his ears. Two porters follow with a net, and ask
      which way the gentleman went: he sleepwalks, and has left without his complimentary gift.</p> <p>GM: Hide him
      and he babbles about wardrobes, then faints. He is a tax inspector, and will be grateful.</p>
  - name: The late pilgrim
    description: >-
      <p>A very old cultist with a goat asks the way to the Temple of the Unblinking Maw. He has been walking for
      forty years. Someone will have to tell him that it does brunch now, and someone will have to take the goat.</p>
  - name: The dress code
    description: >-
      <p>A footman has been posted well up the corridor, to spare everybody embarrassment. He finds one fault with
      each of you. Mend it from what you have (Pentacles), outface him (Wands), or borrow one of the house’s white
      linen shifts.</p>
  - name: Lost property
    description: >-
      <p>A barrow of boots, spectacles and false teeth has tipped over, all left behind by forgetful guests. The
      porter offers you your pick for help in loading it. One of you knows that hat, and its owner never took it
      off.</p>
  - name: The old traps
    description: >-
      <p>The refit stopped short of this corridor. The scythes still swing, though they have been given tasselled
      covers, and a sign apologises for any inconvenience. Time the run (Pentacles) or find the staff switch (Cups).
      Failure is a Wound, and a voucher.</p>
  - name: A sedan chair
    description: >-
      <p>Four bearers offer a free ride to the door, for the plumpest only. They will go on ahead. The chair is very
      comfortable, and has its handle on the outside.</p> <p>GM: It goes to the kitchen entrance. The others can keep
      up if they run (Swords).</p>
