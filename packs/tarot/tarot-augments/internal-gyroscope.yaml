name: Internal Gyroscope
type: augment
img: systems/primrose/icons/spinning-top.svg
system:
  summary: "Gives the motif Internally Gyroscoped."
  motif: Internally Gyroscoped
  description: |
    <p>Something in your chest always knows which way is up. You gain the motif <em>Internally Gyroscoped</em>.</p>
