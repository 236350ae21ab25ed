# The poisons and the grimoire's bonus are the game's own. The others are ours.
- {name: Slowing Poison | Poison ralentissant, poison: slowing}
- {name: Weakening Poison | Poison affaiblissant, poison: weakening}
- {name: Paralysing Poison | Poison paralysant, also: [Paralyzing Poison], poison: paralysing}
- {name: Grimoire, passive: true, modifiers: [{to: attack, bonus: 1, when: magical}]}
- {name: Healing Potion | Potion de soin, also: [Potion], price: 30, target: self, heal: 2d4+2}
- name: Mana Elixir | Élixir de mana
  price: 40
  target: self
  restores: {resource: mp, amount: 1d4+2}
- {name: Antidote, price: 25, target: self, clears: [slowed, weakened]}
- name: Fire Pot | Pot à feu
  price: 50
  cost: A
  kind: physical
  stat: DEX
  range: 10 m
  area: circle 1 m
  damage: 2d4
  type: fire
