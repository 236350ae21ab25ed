- name: Healing potion | Potion de soin
  also: [Potion, Potion of healing, Potion de soins]
  heal: 2d4 + 2
- name: Tonic | Tonique
  restores: {resource: energy, amount: 1d4 + 2}
- name: Smelling salts | Sels
  clears: [asleep, dazed, stunned]
- name: Fire pot | Pot à feu
  range: 9 m
  area: circle 1.5 m
  dc: 15
  resist: dexterity + reflexes
  damage: 2d6
  type: fire
