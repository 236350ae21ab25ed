# Armours and fixed ACs are 2 lower. The heroes' levels give them about their 2d12 HP and Energy.
- name: Bertille
  vitality_level: 4
  energy_level: 3
  armour: {base: 13, dexterity_cap: 1, minimum_strength: 2}
  shield: Targe
- {name: Corentin, vitality_level: 4, energy_level: 3, armour: 11}
- {name: Ysolde, vitality_level: 3, energy_level: 4}
- {name: Anselme, vitality_level: 4, energy_level: 3, armour: {base: 13, dexterity_cap: 2}}

- {name: Granary rat | Rat de grenier, ac: 11}
- {name: Tracking hound | Limier, ac: 12}
- {name: Marsh adder | Vipère des marais, ac: 13}
- {name: Smuggler | Contrebandier, ac: 12}
- {name: Lookout | Guetteur, ac: 12}
- {name: Eel fisher | Pêcheur d’anguilles, ac: 12}
- {name: Cutthroat | Coupe-jarret, ac: 14}
- {name: Bargeman | Batelier, ac: 13, energy_level: 3}
- {name: Frost hag | Guenaude du givre, ac: 13}
- {name: Silt hulk | Colosse de vase, ac: 11}
- {name: Lock keeper | Éclusier, ac: 15}
