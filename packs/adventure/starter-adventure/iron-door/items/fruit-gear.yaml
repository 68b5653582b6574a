name: Prompter’s pear
type: delverGear
img: systems/primrose/icons/pear.svg
system:
  use: treasure
  cost: 50
  weight: 10
  bundle: 3
  description: >-
    <p>A white pear, cold on one side. For an hour after eating it, you hear whispering that nobody else can.</p>
