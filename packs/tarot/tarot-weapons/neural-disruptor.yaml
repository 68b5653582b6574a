name: Neural disruptor
type: wormGear
img: systems/primrose/icons/brain-freeze.svg
system:
  kind: weapon
  tier: luxurious
  era: future
  frame: pistol
  traits: [harmless, stuns, sapsLore]
  description: |
    <p>It leaves no mark. The target is Stunned, and loses 1 Lore along with whatever she was about to say. Its sheet says whether it is built on a pistol or a rifle.</p>
