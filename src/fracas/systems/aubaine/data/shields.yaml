# The game's common shields. Durability only counts in the d20 edition.
- {name: Targe, bonus: 1, durability: 8}
- {name: Pavise | Pavois, bonus: 2, durability: 16, minimum_strength: 3}
