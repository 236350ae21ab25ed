# Boons and banes that last.
- name: Brimming over | Trop-plein
  suit: hearts
  card_cost: 14
  target: self
  steps:
    - {turns: 3, effect: {modifiers: [{to: Spirit modifier, bonus: spirit}]}}
    - heal: 1d3 * raw
- name: Distant salve | Baume lointain
  cost: bonus action
  suit: hearts
  card_cost: 12
  range: 15 m
  heal: 3d8
- name: Borrowed iron | Fer d’emprunt
  cost: bonus action
  suit: hearts
  card_cost: 12
  steps:
    - check:
        stat: arcana
        dc: ask(What DC does the metal at hand set?, 10) | demander(Quel DD pour le métal à portée ?, 10)
    - if: rolled >= 3
      holds: min(rolled / 3, 2 + 2 * level)
      turns: 2
      effect: {modifiers: [{to: armour, bonus: held}]}
- name: Run of luck | Veine
  cost: bonus action
  suit: hearts
  card_cost: 13
  target: self
  turns: 4
  effect: {modifiers: [{to: roll, advantage: 1}], ends_on: [failed roll, miss]}
- name: Scent of fear | Odeur de la peur
  cost: bonus action
  suit: hearts
  card_cost: 12
  concentration: true
  target: self
  turns: 4
  modifiers: [{to: attack, bonus: "min(intimidation * count(foes with mental), 3 + 2 * level)"}]
- name: Deep roots | Racines profondes
  cost: bonus action
  suit: hearts
  card_cost: 13
  target: self
  effect:
    flags: immovable
    ends_on: moved
    abilities: [{when: taking damage, multiply: 0.5}]
- name: Leaden arms | Bras de plomb
  cost: bonus action
  suit: spades
  card_cost: 14
  range: 15 m
  resist: insight
  text: A save only tells the target what ails it. | Une sauvegarde apprend seulement à la cible ce qui l’afflige.
  steps:
    - despite_save: true
      turns: 1
      effect:
        harmful: true
        abilities:
          - when: attacking
            target: self
            stacks: max(2, stacks(Weight)) | max(2, cumuls(Poids))
            effect: {name: Weight | Poids, stacks_to: 100, flags: quiet}
          - when: {event: dealing damage, tags: attack}
            reduce: amount - amount / max(1, stacks(Weight)) | montant - montant / max(1, cumuls(Poids))
          - {when: ends, target: self, clears: Weight | Poids}
- name: Biting cold | Froid mordant
  cost: bonus action
  suit: clubs
  card_cost: 14
  concentration: true
  target: self
  turns: 3
  effect:
    aura: {within: 3 m, affects: foes, difficult: true}
    modifiers: [{to: attack, bonus: -2}]
- name: Goad | Éperonner
  cost: bonus action
  suit: hearts
  card_cost: 22
  stat: social
  range: 12 m
  gives: {resource: action, amount: 1}
  recharge: 1d6 >= 5
