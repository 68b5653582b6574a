name: The Confessional
type: move
img: systems/primrose/icons/key-lock.svg
sort: 400
system:
  kind: sex
  rolled: false
  trigger: Confess, and your partner gains 2 Bonds on you. Keep it secret, and you gain 2 on them.
  description: >-
    <p>You were taught that wanting anyone was a thing to be forgiven. When you are intimate with someone, decide
    together what comes after. If you confess it, they gain 2 Bonds on you. If it stays a secret, you gain 2 Bonds on
    them.</p>
