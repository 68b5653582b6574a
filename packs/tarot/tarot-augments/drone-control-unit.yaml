name: Drone Control Unit
type: augment
img: systems/primrose/icons/delivery-drone.svg
system:
  summary: "She shares one drone's senses, and commands it by thought, with Cups."
  most: 9
  does: { drone: true }
  description: |
    <p>What your drone sees and hears, you do. You still command it with Cups, but need neither a remote nor a word. Each unit links to one drone.</p>
