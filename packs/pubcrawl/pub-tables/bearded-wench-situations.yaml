name: "The Bearded Wench: Situations"
img: systems/primrose/icons/dwarf-face.svg
description: >-
  <p><em>Ours:</em> what is going on inside. The first seven rows answer I to VII, and the rest are spares.</p>
formula: 1d10
rows:
  - name: The ceiling tax
    description: >-
      <p>A guild surveyor is fining everyone 1 gold for each inch by which they would exceed the ceiling if they stood
      up. She has a knotted string and no sense of humour. Pay, pass for a dwarf (Wands), or find the flaw in her
      arithmetic (Cups).</p>
  - name: The bisque is off
    description: >-
      <p>The Nibs burst in with an empty sack, each blaming the other, and forty orders are waiting. Hildegunn will
      stand a round to anyone who brings her a rat before the next bell. One of you can feel something moving in her
      pack.</p> <p>GM: It is a rat, and pregnant. It is worth 50 gold to Hildegunn alive, and she cannot say why.</p>
  - name: Sir Perrin is coming out
    description: >-
      <p>Tonight is the night. The regulars have a rope, a tub of goose fat, and one place left on the line (Swords).
      Sir Perrin catches your sleeve and whispers that he will pay 20 gold to stay stuck: there is a war on, and he is
      supposed to be at it.</p>
  - name: Mended
    description: >-
      <p>Old Borri has taken a weapon off one of your belts, unasked, and improved it. It is a very good ladle. He is
      waiting, shyly, to hear what you think, and he is still holding the hammer.</p>
  - name: The beard contest
    description: >-
      <p>They are one entrant short of a quorum, and the rules do not say that the beard must be your own, or hair.
      You have until this song ends to make one from what you carry (Pentacles). First prize is a year’s free repairs.
      Last place is shaved.</p>
  - name: "A wake, with speeches"
    description: >-
      <p>The crew has sat down at a funeral table, and the widow has just asked the tallest of you to say a few words
      about Dagmar. All that you can see of Dagmar is a pair of boots, a singed lute and a great many sobbing
      bailiffs.</p>
  - name: Load-bearing
    description: >-
      <p>One of you straightens up, and the ceiling settles on her shoulders with a click. She is now structural. She
      can hold it for a while (Swords), but someone must find a prop of exactly her height, and someone must hold her
      drink.</p>
  - name: A proposal by accident
    description: >-
      <p>By passing the salt with her left hand, one of you has opened marriage talks with the Flintlock clan. Three
      aunts are already checking her teeth. Backing out is an insult, unless she can be shown to be a terrible
      prospect. Her friends may give evidence.</p>
  - name: Small change
    description: >-
      <p>Hildegunn reaches into her beard for your change and finds that the float is gone. She bars the door. Nobody
      leaves until 60 gold turns up, and the crew are the only strangers.</p> <p>GM: A magpie is nesting in the beard,
      lower down. She will not be searched by anyone who has not first bought her a drink.</p>
  - name: Under the table
    description: >-
      <p>Brunna Keg-Breaker challenges the soberest of you to match her, shot for shot, loser pays. The tables here
      are two feet high, so getting under one takes commitment.</p> <p>GM: Brunna’s shots are cold tea. Her second
      swaps them, and can be caught at it (Cups).</p>
