/**
 * One word for each suited card: Ace to King of Swords, then Pentacles, Cups and Wands.
 * The compendium has the same two lists as tables, and a test keeps them alike.
 */

export const DESCRIPTORS: readonly string[] = [
  ...["Ruthless", "Blindfolded", "Heartbroken", "Sleepless", "Disgraced", "Exiled", "Light-fingered"],
  ...["Shackled", "Haunted", "Twice-hanged", "Watchful", "Reckless", "Widowed", "Merciless"],
  ...["Gilded", "Nimble", "Meticulous", "Miserly", "Frostbitten", "Open-handed", "Patient"],
  ...["Calloused", "Pampered", "Disinherited", "Bookish", "Numb", "Mud-spattered", "Bankrupt"],
  ...["Weeping", "Lovelorn", "Drunken", "Jaded", "Penitent", "Homesick", "Moonstruck"],
  ...["Silent", "Gluttonous", "Beloved", "Half-drowned", "Gallant", "Prophetic", "Serene"],
  ...["Feverish", "Ambitious", "Far-travelled", "Twisted", "Quarrelsome", "Celebrated", "Defiant"],
  ...["Hasty", "Scarred", "Stooped", "Heretical", "Scorched", "Cat-eyed", "Imperious"],
];

export const PROFESSIONS: readonly string[] = [
  ...["Duellist", "Magistrate", "Barber-surgeon", "Tomb Warden", "Deserter", "Ferryman", "Cutpurse"],
  ...["Gaoler", "Inquisitor", "Assassin", "Spy", "Outrider", "Poisoner", "Executioner"],
  ...["Coiner", "Juggler", "Stonemason", "Tax Collector", "Beggar", "Friar", "Beekeeper"],
  ...["Locksmith", "Falconer", "Hunter", "Ratcatcher", "Drover", "Herbalist", "Merchant"],
  ...["Well-digger", "Matchmaker", "Brewer", "Hermit", "Gravedigger", "Midwife", "Dream-reader"],
  ...["Pilgrim", "Raider", "Innkeeper", "Pearl Diver", "Troubadour", "Oracle", "Smuggler"],
  ...["Lamplighter", "Cartographer", "Navigator", "Puppeteer", "Pit Fighter", "Herald", "Gatekeeper"],
  ...["Courier", "Sapper", "Charcoal Burner", "Alchemist", "Fire-eater", "Hedge Witch", "Pretender"],
];
