# Nobody has a square, so everyone is in reach.
system: nx
name: Voices in the fog | Des voix dans la brume
combatants:
  - {base: Hedda}
  - {base: Fenn}
  - {base: Ismay}
  - {base: Corvin}
  - {base: Peat troll | Troll de tourbe}
  - {base: Bog witch | Sorcière des tourbières}
  - {base: Thornback boar | Sanglier épineux}
  - {base: Giant leech | Sangsue géante, count: 3, surprised: true}
