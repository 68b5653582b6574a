name: "McCarlin’s Hearth: Situations"
img: systems/primrose/icons/fireplace.svg
description: >-
  <p><em>Ours:</em> what is going on inside. The first seven rows answer I to VII, and the rest are spares.</p>
formula: 1d10
rows:
  - name: Our thousandth guest
    description: >-
      <p>Bells! One of you has won a hot bath with herbs, a rub with oil and salt, and the Garland Suite. Six beaming
      staff have brought a litter. They will be so hurt if she declines, and they will need a reason (Wands).</p>
      <p>GM: The suite’s wardrobe has no back. The rite is at closing, and any of the crew will do.</p>
  - name: Have you seen my husband?
    description: >-
      <p>Mrs Pilbeam is going from table to table with a miniature. The staff say that he checked out, and have sent
      her a pie on the house. She offers 30 gold to anyone who will get a look at the register (Pentacles).</p> <p>GM:
      His name is ticked, under a column headed “Serves”. His ring is in the pie.</p>
  - name: The fifth star
    description: >-
      <p>Dame Ottoline has lost her sense of taste to a cold, and her review is due at dawn. She wants one of you to
      eat the seven-course menu and describe it to her, discreetly. Every waiter in the room is watching your
      table.</p> <p>GM: A good review brings pilgrims by the coachload. A bad one puts the taster on next week’s
      menu.</p>
  - name: Happy birthday
    description: >-
      <p>The staff surround your table in matching hoods and sing. It is not a tune that you know, it has no vowels,
      and the candles lean inwards. Now they are waiting for the birthday girl to say “I consent” and cut the cake. It
      is nobody’s birthday.</p> <p>GM: Whoever says it is marked, and dreams of a large, patient eye.</p>
  - name: The bill
    description: >-
      <p>It is a yard long, and includes the use of the rug. The total is 40 gold, or you may simply sign here, with
      this rather sharp pen. Find the padding (Cups), make a scene (Wands), or offer to wash up.</p> <p>GM: Nobody is
      ever allowed to wash up. Insist, and the bill vanishes.</p>
  - name: The trainee
    description: >-
      <p>A new waiter has spilt soup on one of you, and is on his knees begging you not to tell. He seems to think
      that it is a matter of life and death. Mister McCarlin glides up and asks whether everything is quite all
      right.</p> <p>GM: It is one. Cover for him, and he writes DON’T STAY THE NIGHT on your napkin.</p>
  - name: A voice in the hearth
    description: >-
      <p>The fire asks one of you, quietly, whether she is going to finish that. For every scrap that she throws in,
      it tells her something true about another guest. Its appetite is growing, and it has begun to look at her
      friends.</p> <p>GM: It is the smallest of the mad gods, and resents being used for toast.</p>
  - name: The wrong door
    description: >-
      <p>Looking for the privy, one of you leans on a sconce and is rotated into a dark passage, among robes on pegs.
      Footsteps are coming. The others see only that her stool is empty, and that a waiter is already clearing her
      glass.</p> <p>GM: In a robe she will be taken for the relief chanter, and handed the solo.</p>
  - name: A paladin on holiday
    description: >-
      <p>Dame Aude has a headache that she only gets near great evil, and her wife has made her promise not to work.
      She slips you 10 gold to have a look round and tell her that it is nothing. Her wife slips you 15 to tell her so
      without looking.</p>
  - name: The comment cards
    description: >-
      <p>Nobody may leave without filling one in. The questions begin with the towels, and go on to “Who knows that
      you are here?” Have each player answer aloud.</p> <p>GM: Whoever would be missed least gets a voucher for a free
      night.</p>
