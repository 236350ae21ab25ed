# What is done with the weapon in hand.
- name: Headsman’s stroke | Coup du bourreau
  suit: diamonds
  card_cost: 21
  stat: strength
  weapon_range: true
  damage: 3.5 * weapon
- name: Cast and reel | Lancer-ramener
  suit: clubs
  card_cost: 17
  stat: strength
  range: 15 m
  if: {self: {wields: melee}}
  resist: athletics
  damage: weapon
  inflicts: {condition: paralysed, turns: 1}
- name: Thick of the fray | Au cœur de la mêlée
  suit: diamonds
  card_cost: 16
  stat: strength
  area: cone 6 m
  resist: acrobatics
  damage: weapon * min(count(foes among targets), 2 + level / 3)
- name: Reaper’s turn | Tour du faucheur
  suit: diamonds
  card_cost: 14
  stat: strength
  area: around 3 m
  resist: acrobatics
  damage: 2 * weapon
- name: Battering run | Course du bélier
  suit: diamonds
  card_cost: 17
  stat: strength
  range: 12 m
  resist: athletics
  steps:
    - {dash: 12 m, to: target}
    - if: {is: {within: 2 m}}
      damage: >-
        (1.5 + 0.5 * (count(crossed) + ask(How many obstacles were in the way?))) * weapon |
        (1.5 + 0.5 * (nombre(traversés) + demander(Combien d’obstacles sur le chemin ?))) * arme
      push: 4 m
- name: Three quick cuts | Trois coups vifs
  suit: spades
  card_cost: 20
  stat: agility
  with_weapon: true
  attacks: 3
- name: Leave a barb | Laisser un dard
  when: hit
  effect: {name: Barb | Dard, harmful: true}
- name: Rip the barbs | Arracher les dards
  suit: diamonds
  card_cost: 19
  range: 200 m
  target: foe
  targets: 100
  if: {is: {has: Barb | Dard, mine: true}}
  steps:
    - clears: Barb | Dard
    - then: {area: around 2 m, from: targets, damage: covered * weapon}
    - until: end of round
      effect:
        name: Torn open | À vif
        modifiers: [{to: attacked, advantage: 1, if: {is: source}}]
    - on_self: true
      turns: 2
      holds: count(targets)
      effect: {name: Barbed edge | Fil barbelé, modifiers: [{to: attack, bonus: held * spirit}]}
