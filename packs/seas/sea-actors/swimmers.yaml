name: Swimmers
type: ship
img: systems/primrose/icons/drowning.svg
sort: 400
token: { linked: true, disposition: friendly }
system:
  epithet: Heads in the water, keeping count of each other
  vessel: swimmers
  hull: { value: 0, max: 0 }
  speed: 2
  capacity: 0
  cannon: { guns: 0 }
  notes: |
    <p>They keep together, and follow whoever has the helm. For those who strike out alone, make another.</p>
