name: "The Accords: Situations"
img: systems/primrose/icons/magic-gate.svg
description: >-
  <p><em>Ours:</em> what is going on inside. The first seven rows answer I to VII, and the rest are spares.</p>
formula: 1d10
rows:
  - name: In breach
    description: >-
      <p>One of you puts down her mug, and the room goes silent. She has broken the Accords. Nobody can say which
      clause, but all agree that there is a penalty and that she should propose it. Too light is an insult, and too
      heavy is a precedent (Wands).</p>
  - name: A stool comes free
    description: >-
      <p>One of the nine has died, and is being carried out. By custom his stool goes to whoever is on it at the next
      bell. Six archmages are sidling towards it, forbidden magic and unused to exercise. You are nearer. A stool is
      worth 50 gold, or a favour.</p>
  - name: Who spilt that?
    description: >-
      <p>A puddle of your beer has run along the silver and closed the circle. A middle-ranking demon stands in it,
      holding a towel and a loofah. He cannot leave until he is given a task, and the whole room is glaring at you for
      showing off.</p>
  - name: The honesty box
    description: >-
      <p>It has counted your coins, and says loudly that one of you is not being honest. It does not mean about money.
      It will go on saying so until each of the crew has told it something true that the others did not know.</p>
  - name: Seconds wanted
    description: >-
      <p>Quill and Ombrage will settle it tonight, by darts. Neither has ever thrown anything by hand, so each wants a
      champion (Pentacles), and each quietly offers 15 gold for hers to lose.</p> <p>GM: Whoever wins the war has no
      more reason to come here, and they are in love.</p>
  - name: The barrel needs changing
    description: >-
      <p>You drew the last of it, so you change it. Marl hands over a lantern, a mallet and a sealed letter “in case
      it asks”. The cellar has eleven steps going down and a varying number coming up.</p> <p>GM: It does ask. The
      letter says “Not yet”.</p>
  - name: The wobbly table
    description: >-
      <p>Table nine slops your drinks whenever anyone breathes. There is a thick wad of old vellum under one leg,
      which only needs refolding. As you bend down, the tall someone in the corner stands up for the first time in
      living memory.</p> <p>GM: It is the Accords. The someone will offer nearly anything to hear them read out.</p>
  - name: Quiz night
    description: >-
      <p>The crew is made a team, and the stake is the losers’ shadows until morning. Round one is Forbidden Names,
      round two is Sport. No mage here knows anything about Sport. Each player sets one question, and the best liar
      answers it (Cups or Wands).</p>
  - name: Hiccups
    description: >-
      <p>Tansy has them, and each one is a small spell: so far a frog, some snow and another stool. If Marl sees, she
      is barred for life. She begs you to cure her, or to take the blame.</p> <p>GM: Three more stools will end the
      truce.</p>
  - name: One of us
    description: >-
      <p>Marl looks at one of you for a long time, then sets down a mug with her name on it. It is old, and chipped
      where she would chip it. She has never been here before. There is also a tab, of 35 gold, and a message in her
      own writing: “Not the Other Beer.”</p>
