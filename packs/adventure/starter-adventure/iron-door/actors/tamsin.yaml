name: Tamsin
type: bitch
img: systems/primrose/icons/nun-face.svg
token: { linked: true, disposition: friendly, sees: true, bars: [hurt] }
system:
  epithet: Went over the convent wall with the altar silver.
  away: true
  stats: { hard: -1, soft: 2, subtle: 1, queer: -1 }
  answers:
    - question: What are you running from?
      answer: "The Abbess, who wants her silver back."
    - question: What do you hold sacred?
      answer: Anything that is said after midnight.
    - question: What gives you comfort?
      answer: Feeding people who claim not to be hungry.
  notes: >-
    <p>Twenty-nine. She ran the infirmary for six years, and has sat up with crystal madness before. She has not told
    anyone how that ended.</p>
items:
  - basic-moves
  - dungeon-bitches-classes/runaway-nun
  - class-moves/spiritual-adviser
  - class-moves/beyond-reproach
  - sex-moves/runaway-nun-sex-move
  - name: Altar chalice
    type: belonging
    img: systems/primrose/icons/jeweled-chalice.svg
    system:
      description: >-
        <p>Holds soup as well as it held anything.</p>
  - name: Infirmary bag
    type: belonging
    img: systems/primrose/icons/swap-bag.svg
    system:
      description: >-
        <p>Lint, honey, a curved needle and a flask that is not for wounds.</p>
  - name: Church candles
    type: belonging
    img: systems/primrose/icons/candles.svg
    system:
      quantity: 8
      description: >-
        <p>Good beeswax, an hour each.</p>
