name: "The Gilded Pentacle: Situations"
img: systems/primrose/icons/pentacle.svg
description: >-
  <p><em>Ours:</em> what is going on inside. The first seven rows answer I to VII, and the rest are spares.</p>
formula: 1d10
rows:
  - name: Interviews
    description: >-
      <p>Word has gone round that the crew is hiring. Nine hopefuls have formed a queue, led by Wat and his pole, and
      each has prepared a demonstration. The third involves fire. Take one on, or let them all down without a riot
      (Wands).</p>
  - name: Off duty
    description: >-
      <p>A man is being robbed in the middle of the room, slowly, in front of fourteen guards, none of whom is on
      until six. Sergeant Dunnock offers to lend you his helmet, which makes you the watch. It comes with the
      paperwork, and the thief is his nephew.</p>
  - name: The wrong box
    description: >-
      <p>Aurelio sets a strongbox before one of you, and will not hear that it is not hers: the slip is in order. It
      holds a wedding dress, a crossbow and a list of five names, four crossed out. The fifth has just come in, and
      seen the box.</p>
  - name: Read it for me
    description: >-
      <p>A farm girl asks you to read her the guild contract that she is about to mark. It engages her as “bait”. The
      recruiter, behind her, holds up ten fingers and rubs them together. Read it true, read it false, or amend it on
      the fly (Cups).</p>
  - name: Wet gilt
    description: >-
      <p>The sign had fallen down. One of you is now gold from the shoulders to the knees, and stuck to the bench, and
      Aurelio has entered her in the inventory. Getting her off the bench takes Swords. Getting her off the inventory
      takes a form.</p>
  - name: You look familiar
    description: >-
      <p>The guards are playing darts at a wanted poster, and it is a fair likeness of one of you. They ask her to
      make up a four. She can improve the picture with well-placed darts (Pentacles), or keep pulling that face all
      night.</p>
  - name: Box 13
    description: >-
      <p>Something in the strongroom is knocking, in time with the music. Aurelio, sweating, offers the crew free
      drinks to sing loudly until the auditor at the end of the bar has gone. The auditor offers 20 gold for a
      minute’s quiet.</p> <p>GM: It is the vault’s last manager, undead, and wanting to see the books.</p>
  - name: The leaving do
    description: >-
      <p>Constable Pell retires tomorrow, after thirty years without an arrest. His friends will pay 15 gold if one of
      you commits a small crime in front of him and runs away slowly. He must not suspect.</p> <p>GM: Pell is
      astonishingly fast, and has been saving it all up.</p>
  - name: A run on the bank
    description: >-
      <p>Someone misheard one of you say “empty”, about her glass. Now sixty depositors want their boxes at once, and
      Aurelio has fainted. Calm them (Wands), work the counter (Cups), or join the queue with a confident
      expression.</p>
  - name: Testing the bar
    description: >-
      <p>A goblin with a jeweller’s glass has bitten the bar, and is laughing too hard to speak. Aurelio asks you,
      very quietly, to take that customer outside before he gets his breath back, and to name your price.</p> <p>GM:
      He has found out that it is brass.</p>
