name: Prompter’s pear
type: wormGear
img: systems/primrose/icons/pear.svg
system:
  tier: common
  durability: 1
  bundle: 3
  description: >-
    <p>A white pear, cold on one side. For an hour after eating it, you hear whispering that nobody else can.</p>
