name: Polearm
type: wormGear
img: systems/primrose/icons/halberd.svg
system:
  kind: weapon
  tier: common
  durability: 2
  traits: [swiftRiposte]
  slots: 2
  description: |
    <p>It takes both hands, and keeps trouble at the far end. A Riposte with it lands before the attack that it answers.</p>
