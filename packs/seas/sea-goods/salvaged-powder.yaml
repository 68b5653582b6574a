name: A keg of dry powder
type: seaGood
img: systems/primrose/icons/barrel.svg
sort: 4200
system:
  stores: ammunition
  description: |
    <p>The gunner sealed it in wax, wrapped it in her own oilskin and lashed it to the only cork jacket aboard. It is
    perfectly dry.</p>
    <p><em>Ours:</em> salvage from the Maelstrom. It makes one batch of ammunition.</p>
