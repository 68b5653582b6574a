name: Boltagon Modulator
type: augment
img: systems/primrose/icons/sonic-shout.svg
system:
  summary: "1 Resolve and a card: her shout Deafens a target, or Notches an object."
  costsResolve: true
  effect: deafen
  does: { shatters: true, voiced: true }
  description: |
    <p>An amplifier where your voice box was. Spend 1 Resolve and a card to shout: either Roughhouse a target to Deafen her, or Notch an object.</p>
