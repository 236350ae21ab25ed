# Damage and control over an area.
- name: Grave blossom | Fleur de tombe
  suit: diamonds
  card_cost: 19
  range: 15 m
  area: circle 6 m
  resist: acrobatics
  steps: [{damage: 1.5 * raw, type: fire}, {damage: raw, type: necrotic}]
- name: Swaying light | Lueur berçante
  suit: clubs
  card_cost: 15
  area: cone 6 m
  resist: insight
  damage: raw
  type: psychic
  inflicts: {condition: hypnotised, turns: 1}
- name: Furnace breath | Souffle de forge
  suit: diamonds
  card_cost: 18
  area: line 24 m
  resist: acrobatics
  damage: 5d8
  type: fire
- name: Marsh flask | Fiole des marais
  suit: diamonds
  card_cost: 17
  range: 15 m
  area: circle 8 m
  affects: anyone
  resist: acrobatics
  damage: 2 * raw
  type: toxic
- name: Ringing ears | Tintamarre
  cost: bonus action
  suit: clubs
  card_cost: 14
  area: cone 4 m
  resist: resilience
  inflicts: {condition: stunned, turns: 1}
- name: Dreadful roar | Rugissement
  suit: clubs
  card_cost: 14
  area: around 4 m
  resist: insight
  inflicts: {condition: panicked, turns: 1}
- name: Mind splitter | Fend-l’esprit
  suit: diamonds
  card_cost: 18
  area: cone 8 m
  resist: insight
  damage: 7d6
  type: psychic
- name: Shared blaze | Brasier partagé
  suit: diamonds
  card_cost: 22
  area: cone 4 m
  from: [self, allies]
  aim_each: true
  resist: acrobatics
  steps:
    - {damage: 1.5 * raw, type: fire}
    - {if: covered > 1, damage: (covered - 1) * (rolled / 2), type: fire}
