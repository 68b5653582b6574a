name: "The Accords: Sidetracks"
img: systems/primrose/icons/magic-gate.svg
description: >-
  <p><em>Ours:</em> what happens on the way there. The first seven rows answer I to VII, and the rest are spares.</p>
formula: 1d7
rows:
  - name: "Familiars, tied up outside"
    description: >-
      <p>Eleven cats, a toad and a thing like an umbrella have been waiting here since noon, and have formed a union.
      They want a message taken in to their masters, word for word. It is extremely rude. They can make the corridor
      very long if you refuse.</p>
  - name: Getting it out of his system
    description: >-
      <p>A wizard is casting everything that he has left before he goes in. The corridor is full of doves, fog and a
      slight reversal of gravity. Cross by the ceiling (Pentacles), or offer to be the target of his last spell, which
      he says is probably a nice one.</p>
  - name: The iron delivery
    description: >-
      <p>A carter with a new door for the pub has put his back out. It weighs as much as a cow (Swords). A
      well-dressed fairy offers 25 gold if it should happen to go down the well instead.</p>
  - name: "You, coming back"
    description: >-
      <p>The crew meets itself going the other way, much drunker, one of them in a bishop’s hat. They have time to
      shout one piece of advice, and they need to borrow 5 gold. The players decide what the advice is.</p> <p>GM: If
      they lend it, they find it in a pocket tomorrow, with the hat.</p>
  - name: A historian
    description: >-
      <p>She has spent nine years on the question of which accords, and is barred. She will pay 10 gold for a rubbing
      of the underside of any table, and 20 if you can get her inside in a sack.</p>
  - name: The riddling door
    description: >-
      <p>It has been asked the way to the pub so often that it has given up riddles, and just wants someone to ask how
      it is. It takes about an hour to say. Find a kind way to cut it short (Wands), or a hinge (Swords).</p>
  - name: Barred
    description: >-
      <p>A necromancer on the steps has been thrown out for lighting his pipe with a finger. His coat is still inside,
      with his heart in the pocket. Fetch it and he owes you one resurrection, of a sort. It is one of forty black
      coats.</p>
