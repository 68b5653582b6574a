name: Ship's Boat
type: ship
img: systems/primrose/icons/small-fishing-sailboat.svg
sort: 200
token: { linked: true, disposition: friendly }
system:
  epithet: Six oars, a scrap of sail, and a tin for bailing
  vessel: boat
  hull: { value: 20, max: 20 }
  speed: 18
  capacity: 4
  cannon: { guns: 0 }
  notes: |
    <p>Good for going ashore, and better than nothing for going anywhere else. Drag crew and cargo onto its sheet to
    lower it.</p>
