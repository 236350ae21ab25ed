# Ready-made items, of our own invention. None is a spell, so Plaies do not resist them.
- name: Healing potion | Potion de soin
  heal: 2d4 + 2
- name: Blue cordial | Cordial bleu
  restores: {resource: mana, amount: 1d4 + 1}
- name: Poppy wine | Vin de pavot
  temporary_hp: 1d6 + 2
- name: Pitch pot | Pot de poix
  range: 9 m
  area: circle 1.5 m
  resist: agility
  dc: 12
  damage: 2d6
  type: fire
