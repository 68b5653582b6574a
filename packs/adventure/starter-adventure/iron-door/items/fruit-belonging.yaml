name: Prompter’s pear
type: belonging
img: systems/primrose/icons/pear.svg
system:
  description: >-
    <p>A white pear, cold on one side. For an hour after eating it, you hear whispering that nobody else can.</p>
