name: Internal Communication Device
type: augment
img: systems/primrose/icons/aerial-signal.svg
system:
  summary: "She calls a contact by thought, and talks without speaking."
  description: |
    <p>Think of a contact, and it rings. You can hold the whole conversation with your mouth shut.</p>
