name: Speech Encryption
type: augment
img: systems/primrose/icons/dial-padlock.svg
system:
  summary: "Two or more spend 1 Resolve each. For the scene, outsiders hear babble."
  costsResolve: true
  does: { cipher: true }
  description: |
    <p>Two or more who have this spend 1 Resolve each. For the rest of the scene they understand one another while everyone else hears babble, and they can slip in and out of plain speech as they like.</p>
