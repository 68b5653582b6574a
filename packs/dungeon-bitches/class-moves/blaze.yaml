name: Blaze
type: move
img: systems/primrose/icons/fire-silhouette.svg
sort: 1200
system:
  kind: class
  rolled: false
  trigger: Raise an aura of power. Lowering it costs 1 Hurt, and 1 more for each full day.
  description: >-
    <p>Stop holding it in. Your aura rises, and does one of these for as long as it is up:</p>
    <ul><li>Whatever you look at can catch fire.</li> <li>Weak-willed NPCs, animals and mindless monsters are too
    frightened to come near.</li> <li>Objects move at your gesture.</li> <li>Animals gather, and obey you.</li>
    <li>Every voice but yours sinks to a murmur.</li></ul>
    <p>Raising it is free. Lowering it costs 1 Hurt, and 1 more for each full day that it was up.</p>
    <p><em>Ruling:</em> this Hurt is a price, and nothing reduces it.</p>
