name: Biomonitor Beacon
type: augment
img: systems/primrose/icons/heart-beats.svg
system:
  summary: "Teammates see her condition, and first aid on her has favor."
  does: { beacon: true }
  description: |
    <p>Your pulse has no secrets from your friends. They can read your condition, in character, and a helper who follows the overlay in AR has favor to give you first aid.</p>
