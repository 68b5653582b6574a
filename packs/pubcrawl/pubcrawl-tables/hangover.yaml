name: Hangover
img: systems/primrose/icons/sleepy.svg
description: >-
  <p>How she comes to. Draw a major or roll a d21. Square brackets read the top card of the players’ discards.</p>
formula: 1d21
rows:
  - name: "A foul taste, and a profit"
    description: >-
      <p>Something has died in your mouth. On the other hand, you have silver coins that you did not have last night:
      [value] of them.</p>
  - name: In the stocks
    description: >-
      <p>The watch have put you out to dry. Apart from the bruises and a little cabbage, you are unharmed.</p>
  - name: Belled
    description: >-
      <p>There is a cowbell round your neck, on a steel chain. It is locked, and will not go over your head. You have
      tried, and everyone heard.</p>
  - name: Married
    description: >-
      <p>That is a wedding ring, and that is your finger. You have no idea who has the other one.</p>
  - name: A strange room
    description: >-
      <p>You have never seen this ceiling before. Several people are hammering on the door, and they want their
      money.</p>
  - name: Somebody is married
    description: >-
      <p>You have a wedding ring, and it is on a finger. The finger is not one of yours.</p>
  - name: A burning question
    description: >-
      <p>All seems well until you visit the privy, where it turns out to burn.</p>
  - name: Tattooed
    description: >-
      <p>You have a new tattoo on your [swords: arm | pentacles: leg | cups: backside | wands: face]. It is [1-2:
      really rather splendid | 3-8: embarrassing, and misspelt | 9-King: deeply offensive].</p>
  - name: "A letter, with a crest"
    description: >-
      <p>An aristocrat is pleased to accept your challenge. The duel is [1: tomorrow | else: in [value] days].</p>
  - name: Wanted
    description: >-
      <p>Your face is on every wall, and it is a good likeness. You are wanted for [swords: armed robbery | pentacles:
      picking a pocket, badly | cups: indecency | wands: dealings with dark powers].</p>
  - name: Banished
    description: >-
      <p>Guards are hauling you off a cart, outside the gates. One of them is reading out that you are never to come
      back.</p>
  - name: In the moat
    description: >-
      <p>You are lying in the shallows in your underclothes. Everything that you carried is gone.</p>
  - name: A receipt
    description: >-
      <p>It bears your signature, and a seal that is still smoking. Sold: one soul. Received with thanks: one
      beer.</p>
  - name: A guest
    description: >-
      <p>There is a nobleman on your floor, trussed and gagged. He has been crying for some time.</p>
  - name: A fair swap
    description: >-
      <p>You are in an alley, in rags. Your own clothes and armour are being worn by [1: a vagrant | else: [value]
      vagrants], whose rags these are.</p>
  - name: The china shop
    description: >-
      <p>You stand in the wreck of it, wearing a false bull’s head and nothing else. The owner is here, and has
      brought the constables.</p>
  - name: So it is sealed
    description: >-
      <p>You are in a robe, among candles. A very deep voice is just saying that the pact is now binding.</p>
  - name: Holy orders
    description: >-
      <p>Beside you lies the [even: High Priest | odd: High Priestess], who is so grateful to you for helping to break
      all those vows.</p>
  - name: Short-handed
    description: >-
      <p>One of your hands is missing. You can still feel it, and it is crawling somewhere.</p>
  - name: The dare
    description: >-
      <p>You remember a candle, a bet, and breaking wind. You have burnt down [swords: one building | pentacles: three
      buildings in a row | cups: a whole district | wands: a whole district. A fire spirit is loose in the ashes, and
      the wizards are furious].</p>
  - name: A stiff neck
    description: >-
      <p>There are two neat, round punctures in it. Somebody should really draw those curtains.</p>
