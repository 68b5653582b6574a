name: "The Malicious Mallard: Situations"
img: systems/primrose/icons/duck.svg
description: >-
  <p><em>Ours:</em> what is going on inside. The first seven rows answer I to VII, and the rest are spares.</p>
formula: 1d10
rows:
  - name: The eight o’clock fight
    description: >-
      <p>It is running late, and Big Susan is going round with a list. Would the crew rather be For or Against? The
      subject has not been settled. Fight (Swords), hold the coats and go through them (Pentacles), or propose a
      subject so good that it becomes a debate.</p>
  - name: Your own boots
    description: >-
      <p>Honest Clem offers one of you a fine pair, just her size and still warm. She looks down. He wants 5 gold, or
      he will take it in trade if she can lift something of his before the drinks come (Pentacles).</p>
  - name: The duck wants your seat
    description: >-
      <p>It stands on the table and looks at one of you. The room is taking bets, and someone has started measuring
      her. She may give way and be laughed at all night, outstare it (Wands), or find out what it really wants.</p>
      <p>GM: Bread. Nobody has ever tried.</p>
  - name: Give us a hand with Gerald
    description: >-
      <p>Gerald has been dead since lunch, and Moll wants the table. There is a free round for carrying him out behind
      the bar. Halfway there, he whispers that he is only hiding from his creditors, and asks where you are taking
      him.</p> <p>GM: To the pit. Anyone who listens at it hears a great many voices say “Oh, not another.”</p>
  - name: Lock-in
    description: >-
      <p>A lever is nudged, and every cell door in the place slams, with each of you on a different side of one. Moll
      sells keys at 3 gold a try, and has ninety. Pick the lock (Pentacles), or bargain with your new cellmate, who
      has been digging.</p>
  - name: Taken for the new girl
    description: >-
      <p>A man with no eyebrows gives one of you half a playing card, says “The heron is indisposed”, and waits.
      Whatever she answers is correct. He tells her that the job is tonight, and asks whether these are her
      specialists, and in what.</p> <p>GM: He leads them to the switch, and the Guild’s lounge. The job is the Gilded
      Pentacle’s vault.</p>
  - name: The mushrooms are out
    description: >-
      <p>The ones on your table have opened, and breathed. Until the next bell, each of the crew says aloud what she
      means to do just before she does it. This is a bad room for that, and the next table would like to hire you as a
      lie detector.</p>
  - name: A raid
    description: >-
      <p>The watch kick in the door, and everyone strolls into a cell and shuts it: you cannot be arrested if you are
      already in prison. There is one bunk left, and there are several of you. The sergeant has a quota.</p>
  - name: Cold spot
    description: >-
      <p>Frost spreads out from behind the bar, and a grey, see-through man asks the crew, politely, who is in charge.
      He has a petition with four hundred names, about overcrowding. Moll is signalling that she is not here.</p>
      <p>GM: He is from the bottom of the pit. If he gets no answer by closing, they all come up.</p>
  - name: Somebody has put it back
    description: >-
      <p>One of you finds a purse in her pocket that is not hers, with 25 gold and a glass eye in it. Across the room
      a huge man with a patch has begun turning people upside down, in order. She is ninth.</p>
