name: Candle
type: wormGear
img: systems/primrose/icons/candle-light.svg
system:
  kind: light
  tier: impoverished
  durability: 1
  traits: [holderOnly]
  flickers: { value: 2, max: 2 }
  description: |
    <p>Enough to see your own hands by. It lights only its holder, and lasts 2 flickers.</p>
