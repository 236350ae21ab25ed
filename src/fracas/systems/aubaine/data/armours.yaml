# The game's common armours. Each adds Dexterity to its base, unless `adds` says otherwise.
- {name: Leather | Cuir, also: [Leather armour, Leather armor, Armure de cuir], base: 13}
- {name: Breastplate | Cuirasse, also: [Plastron], base: 15, adds: [dexterity, strength]}
- name: Chain mail | Cotte de mailles
  also: [Mail, Chainmail, Mailles]
  base: 18
  adds: []
  minimum_strength: 3
  modifiers: [{to: roll, advantage: -1, when: dexterity}]
- name: Mage armour | Armure de mage
  also: [Mage armor]
  base: 13
  adds: [intelligence, spirit, charisma]
  best: true
  catalyst: true
  modifiers: [{to: damage, bonus: "max(0, intelligence, spirit, charisma)", when: costless spell}]
