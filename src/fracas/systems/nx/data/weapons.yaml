# The dagger's numbers are the game's own. The others are ours.
- {name: Dagger | Dague, stat: DEX, bonus: 1, damage: 1d4, type: piercing}
- {name: Short sword | Épée courte, also: [Shortsword], stat: DEX, damage: 1d6+1, type: slashing}
- {name: Longsword | Épée longue, stat: STR, damage: 1d8+1, type: slashing}
- {name: Mace | Masse, stat: STR, damage: 1d6+1, type: bludgeoning}
- {name: Pike | Pique, stat: STR, damage: 1d8, type: piercing, range: 2 m, two_handed: true}
- {name: Maul | Maillet, stat: STR, damage: 2d6, type: bludgeoning, two_handed: true}
- {name: Sling | Fronde, stat: DEX, damage: 1d4, type: bludgeoning, range: 15 m}
- {name: Shortbow | Arc court, stat: DEX, damage: 1d6, type: piercing, range: 25 m, two_handed: true}
- {name: Wand | Baguette, stat: INT, magic: true, damage: 1d6, type: magic, range: 15 m}
