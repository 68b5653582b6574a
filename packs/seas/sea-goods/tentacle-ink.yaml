name: Jar of ink
type: seaGood
img: systems/primrose/icons/ink-swirl.svg
sort: 2800
system:
  perSlot: 30
  worth: 1
  description: |
    <p>Thick, black and still a little warm. It will keep the log for a year.</p>
