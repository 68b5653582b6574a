name: Heal
type: move
img: systems/primrose/icons/bandage-roll.svg
sort: 300
system:
  kind: basic
  stat: soft
  target: required
  trigger: When you give real time and care to someone else's Hurt.
  description: >-
    <p>Needle and thread, a hot meal, or sitting up with her until the shaking stops. You can never do this for
    yourself.</p>
  outcomes:
    miss:
      text: >-
        It goes badly between you. Each of you loses a Bond on the other, and if there were none to lose, one of you
        takes 1 Hurt.
    success:
      text: She clears 1 Hurt, but it leaves a mark for good.
      effects:
        - { type: heal, who: target }
        - { type: injury, who: target }
    overwhelming:
      text: She clears 1 Hurt, and mends clean.
      effects:
        - { type: heal, who: target }
