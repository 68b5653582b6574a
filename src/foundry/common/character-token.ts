/** How a player's character starts out on the map: linked, seeing, and with one bar. */
export function characterToken(bar: string): Partial<foundry.data.PrototypeToken.CreateData> {
  return {
    actorLink: true,
    sight: { enabled: true },
    disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
    displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
    bar1: { attribute: bar },
  };
}
