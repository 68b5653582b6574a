name: Banshee
type: bitchClass
img: systems/primrose/icons/screaming.svg
sort: 300
system:
  theme: Power that you cannot control.
  stats: { hard: 1, soft: -1, subtle: -1, queer: 1 }
  questions:
    - What are you running from?
    - What marks you out as supernatural?
    - Why can you not control your power?
  moves: [scream, burn, stalk, blaze]
  sexMove: banshee-sex-move
  description: >-
    <p>All your life you were told to keep it down. Now the candles lean away from you, the windows hum, and it is
    coming out whether you like it or not.</p>
    <p>Play a Banshee to win at any cost, and then to pay it.</p>
