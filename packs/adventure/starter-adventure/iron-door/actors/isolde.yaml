name: Isolde
type: bitch
img: systems/primrose/icons/barbute.svg
token: { linked: true, disposition: friendly, sees: true, bars: [hurt] }
system:
  epithet: "Deserter. Kept the sword, and the nightmares."
  away: true
  stats: { hard: 2, soft: -1, subtle: 1, queer: -1 }
  lasting: [{ id: sergeant, kind: weapon, text: "Sergeant, her regimental sword" }]
  answers:
    - question: What are you running from?
      answer: "The Ninth Foot, who would like to hang me."
    - question: Who was the first person you killed?
      answer: "A sentry, who was looking at the moon."
    - question: What do you like about violence?
      answer: Nobody asks me how I feel until it is over.
  notes: >-
    <p>Forty-one, with nineteen years’ service. She walks in front without being asked, and counts heads at every
    door.</p>
items:
  - basic-moves
  - dungeon-bitches-classes/amazon
  - class-moves/favoured-weapon
  - class-moves/military-training
  - sex-moves/amazon-sex-move
  - name: Regimental sword
    type: belonging
    img: systems/primrose/icons/relic-blade.svg
    system:
      description: >-
        <p>The crest has been filed off. She calls it Sergeant.</p>
  - name: Greatcoat
    type: belonging
    img: systems/primrose/icons/cloak.svg
    system:
      description: >-
        <p>Sleeps two.</p>
  - name: Fifty feet of rope
    type: belonging
    img: systems/primrose/icons/rope-coil.svg
    system:
      description: >-
        <p>Army issue, and so forty-six.</p>
