name: Nectar
type: sea
img: systems/primrose/icons/nectar.svg
sort: 900
system:
  picture: systems/primrose/assets/seas/nectar-sea.svg
  epithet: Sweet water, gold in the shallows, and the wind smells of a garden.
  goods: [nectar]
  description: |
    <p>Someone licks the spray from her lip and goes quiet. The sea is sweet here. It smells like a hedge in June and
    leaves violets on the tongue, and one dipper of it is breakfast, dinner and supper. Then she looks round at her
    shipmates, and sees the light that each of them gives off, and every place where it has been torn, stained or
    signed away.</p>
    <p>@UUID[sea-goods/nectar]{Nectar} is free to whoever chooses it for her meals, and can be casked. Some who drink
    it find that bread has become so much sawdust, and must reckon ever after how far they are from this sea.</p>
