name: Sable
type: bitch
img: systems/primrose/icons/screaming.svg
token: { linked: true, disposition: friendly, sees: true, bars: [hurt] }
system:
  epithet: Sang at one wedding. The chapel has no windows now.
  away: true
  stats: { hard: 1, soft: -1, subtle: -1, queer: 2 }
  answers:
    - question: What are you running from?
      answer: "The groom, and the glazier’s bill."
    - question: What marks you out as supernatural?
      answer: My hair moves when the air does not.
    - question: Why can you not control your power?
      answer: I held it in for thirty years.
  notes: >-
    <p>Thirty-four, and only lately loud. She has never been on a stage, and has thought about it every day.</p>
items:
  - basic-moves
  - dungeon-bitches-classes/banshee
  - class-moves/scream
  - class-moves/burn
  - sex-moves/banshee-sex-move
  - name: Wax earplugs
    type: belonging
    img: systems/primrose/icons/candles.svg
    system:
      quantity: 6
      description: >-
        <p>For her friends. She carries spares.</p>
  - name: Storm lantern
    type: belonging
    img: systems/primrose/icons/old-lantern.svg
    system:
      description: >-
        <p>The glass has been replaced with horn, which does not shatter.</p>
  - name: Carving knife
    type: belonging
    img: systems/primrose/icons/bowie-knife.svg
    system:
      description: >-
        <p>From the wedding breakfast.</p>
