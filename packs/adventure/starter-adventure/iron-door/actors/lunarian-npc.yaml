name: Lunarian
type: npc
img: systems/primrose/icons/alien-stare.svg
token: { disposition: neutral }
system:
  epithet: "Seven feet tall, the colour of candle wax, and perfectly silent."
  gmNotes: >-
    <p>An usher, in a grey coat with too many buttons. It has a mouth, and keeps it for best. It starts no fight. If
    it is attacked it raises a shuttered lamp, and carries whoever stands frozen in the beam out to the attic.</p>
    <p><strong>On a miss:</strong> Be suddenly behind her. Offer a courtesy that she does not understand. Pin her in
    the lamp’s beam, and show her out.</p>
