name: Precambrian Nursery
type: sea
img: systems/primrose/icons/trilobite.svg
sort: 500
system:
  picture: systems/primrose/assets/seas/precambrian-nursery.svg
  epithet: Warm as blood, and crowded with first drafts.
  healing: 2
  fishing: { factor: 2, table: nursery-catch }
  description: |
    <p>Elsewhere, life settled on a few good plans and threw the rest away. Word never reached these shallows. Things
    with five eyes chase things with none through water like warm broth, and by next week both will have tried
    something else. Weed sprouts on the anchor overnight. A cut closes while its owner is still swearing.</p>
    <p>All healing is doubled here. So is the yield of the nets, although it is wise to look before putting a hand
    in.</p>
