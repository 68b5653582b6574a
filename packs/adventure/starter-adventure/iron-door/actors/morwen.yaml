name: Morwen
type: bitch
img: systems/primrose/icons/witch-face.svg
token: { linked: true, disposition: friendly, sees: true, bars: [hurt] }
system:
  epithet: Hedge witch. Left the village before the village came for her.
  away: true
  stats: { hard: -1, soft: 1, subtle: 0, queer: 1 }
  answers:
    - question: What are you running from?
      answer: Forty neighbours and a quantity of firewood.
    - question: Who taught you?
      answer: "My grandmother, mostly after her death."
    - question: What have your gifts cost you?
      answer: Every dog that I meet tells me its troubles.
  notes: >-
    <p>Fifty-two, and unimpressed. She has been talking to the moon all her life, and would like to see who has been
    listening.</p>
items:
  - basic-moves
  - dungeon-bitches-classes/witch
  - class-moves/witchcraft
  - class-moves/the-vancian-tradition
  - sex-moves/witch-sex-move
  - dungeon-bitches-spells/animal-speech
  - dungeon-bitches-spells/second-sight
  - dungeon-bitches-spells/shroud
  - name: Grandmother’s knife
    type: belonging
    img: systems/primrose/icons/bowie-knife.svg
    system:
      description: >-
        <p>Bone-handled, and never once washed.</p>
  - name: Tallow candles
    type: belonging
    img: systems/primrose/icons/candles.svg
    system:
      quantity: 6
      description: >-
        <p>They smoke, and they draw moths even underground.</p>
  - name: Chalk and thread
    type: belonging
    img: systems/primrose/icons/sewing-string.svg
    system:
      description: >-
        <p>Enough for any ritual that she knows.</p>
