name: "NPCs: Manners"
img: systems/primrose/icons/conversation.svg
description: |
  <p>How to play an NPC at the table. From Ace to King, 1 to 14 are Swords, 15 to 28 Pentacles, 29 to 42 Cups and 43 to 56 Wands.</p>
  <p>Import this table and edit your copy, and @UUID[tarot-rulebook/rules/divination]{the cards} read that instead.</p>
formula: 1d56
rows:
  - name: Answers before you have finished asking
  - name: Will not be drawn into any opinion
  - name: Sighs, and waits to be asked why
  - name: Dozes off in the middle of sentences
  - name: Keeps score of the conversation, aloud
  - name: Is always just about to leave
  - name: Picks up your things and prices them
  - name: Asks permission for everything
  - name: Whispers, and checks the ceiling
  - name: Expects the worst, with relish
  - name: Writes down what you say
  - name: Takes any remark for a dare
  - name: Corrects your grammar, even in a crisis
  - name: Speaks in numbered points
  - name: Bites every coin, and some other things
  - name: Does two jobs at once, both badly
  - name: Admires the workmanship of whatever threatens you
  - name: Spends words as if each cost a penny
  - name: Apologises to furniture
  - name: Presses food on you until you give in
  - name: Leaves a very long pause before each reply
  - name: Whittles without looking, and gives you the result
  - name: Is bored, and hopes that you will be amusing
  - name: Works out how you are related
  - name: Has read about this, and says so
  - name: Repeats your last words, slowly
  - name: Calls everybody “my duck”
  - name: Haggles over things that are free
  - name: Is moved to tears by small kindnesses
  - name: Stands much too close
  - name: Proposes a toast to each new development
  - name: Turns down the first offer of anything
  - name: Brings every subject round to an old mistake
  - name: Mistakes you for a childhood friend
  - name: Tells a different life story each time
  - name: Speaks only when facing away from you
  - name: Talks with a full mouth, and well
  - name: Introduces you to everyone, by the wrong name
  - name: Consults something in a pocket
  - name: Pays elaborate compliments that sting later
  - name: Replies to what you were thinking
  - name: Grows calmer as things grow worse
  - name: Has a new plan every minute
  - name: Draws maps on any surface to hand
  - name: Compares everything unfavourably with abroad
  - name: Laughs a beat before the joke
  - name: Disagrees first and listens afterwards
  - name: Speaks of themself in the third person
  - name: Takes the seat that faces the door
  - name: Gabbles, then says “and so on”
  - name: Flinches at courtesy, and is easy with threats
  - name: Insists on doing it for you, groaning
  - name: Asks “why?” one time too many
  - name: Swears oaths on ever stranger relics
  - name: Stares without blinking until you fill the silence
  - name: Gives orders, and is puzzled when nothing happens
