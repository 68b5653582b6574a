name: Beyond Reproach
type: move
img: systems/primrose/icons/angel-outfit.svg
sort: 1600
system:
  kind: class
  stat: subtle
  target: several
  trigger: When you are accused of something, whether or not you did it.
  description: >-
    <p>Lower your eyes, fold your hands, and let them hear how they sound. Everyone who accuses you is a target of this
    move.</p>
  outcomes:
    miss:
      text: You look as guilty as sin. Each accuser gains a Bond on you.
      effects:
        - { type: bond, who: target, on: self }
    success:
      text: They falter. You gain a Bond on each accuser, and each loses a Bond on you, if they have one.
      effects:
        - { type: bond, who: self, on: target }
        - { type: bond, who: target, on: self, amount: -1 }
    overwhelming:
      text: >-
        They are ashamed to have thought it. Each accuser loses every Bond on you, and you gain that many on them, plus
        one.
      effects:
        - { type: seizeBonds, who: self, on: target }
