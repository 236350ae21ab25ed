# The five that the game names.
- {name: Teleportation | Téléportation, cost: M, kind: support, teleport: 5 m}
- name: Lightning Strike | Frappe éclair
  cost: A
  kind: physical
  stat: DEX
  with_weapon: true
  damage: 1d4
  tiers:
    3: {damage: 2d4}
    5: {damage: 2d6}
    7: {damage: 2d8}
- name: Heretic's Judgment | Jugement de l'hérétique
  also: [Heretic's Judgement]
  cost: MA
  mp: 3
  kind: magical
  stat: WIS
  range: 15 m
  damage: 1d4+1
  type: holy
  double_against: [demon, undead]
- name: Taunt | Provocation
  cost: F
  range: 200 m # the game gives none: anyone in sight
  inflicts: {condition: taunted, turns: 1}
- name: Magic Missile | Projectile magique
  cost: A
  kind: magical
  stat: INT
  range: 50 m
  damage: 1d6+1
  type: magic

# The game mentions this one without its numbers.
- name: Ambidexterity | Ambidextrie
  passive: true
  modifiers: [{to: two_weapon_attack, bonus: 2}]
  tiers:
    3: {modifiers: [{to: two_weapon_attack, bonus: 2}, {to: off_hand_damage, bonus: 2}]}

# The rest are ours.
- name: Venom Lore | Science des venins
  passive: true
  modifiers: [{to: poison_turns, bonus: 1}, {to: poison_damage, bonus: 2}]
- name: Knit Flesh | Chair recousue
  cost: A
  mp: 3
  kind: support
  range: 6 m
  heal: 1d8 + WIS
  tiers:
    3: {heal: 2d6 + WIS}
- name: Clear Water | Eau claire
  cost: M
  mp: 1
  kind: support
  range: 6 m
  clears: [slowed, weakened, paralysed]
- name: Lantern Vigil | Veille à la lanterne
  cost: M
  mp: 2
  kind: support
  range: 6 m
  targets: 2
  concentration: true
  modifiers: [{to: defence, bonus: 2}, {to: reaction, bonus: 2}]
  turns: 3
- {name: Glass Skin | Peau de verre, cost: F, mp: 2, kind: support, target: self, temporary_hp: 1d6 + INT}
- name: Gather Breath | Reprendre souffle
  cost: M
  kind: support
  uses: 1
  target: self
  restores: {resource: mp, amount: 1d4 + 1}
- name: Kiln Breath | Souffle de four
  cost: A
  mp: 4
  kind: magical
  stat: INT
  area: cone 5 m
  damage: 2d6
  type: fire
- name: Bramble Bed | Lit de ronces
  cost: MA
  mp: 3
  range: 15 m
  area: circle 2 m
  concentration: true
  zone: {damage: 1d6, type: piercing, turns: 3}
- name: Shield Rush | Coup de bouclier
  cost: A
  kind: physical
  stat: STR
  uses: 2
  damage: 1d6+2
  type: bludgeoning
  push: 2 m
  inflicts: {condition: slowed, turns: 1}
- name: Wide Sweep | Large moulinet
  cost: MA
  with_weapon: true
  area: around 1 m
- name: Eel Hook | Croc à anguilles
  cost: A
  kind: physical
  stat: STR
  range: 6 m
  damage: 1d6
  type: piercing
  pull: 5 m
- name: Marsh Gas | Gaz des marais
  cost: A
  mp: 3
  range: 12 m
  area: circle 1 m
  resist: CON
  dc: 12
  damage: 1d6
  type: poison
  inflicts: {condition: weakened, turns: 1}
- name: Call the Drowned | Appel des noyés
  when: {hp_at_most: 50%}
  summon: {creature: Drowned hand | Main noyée, count: 2}
- name: Numbing Bite | Morsure engourdissante
  when: hit
  resist: CON
  dc: 11
  inflicts: {condition: slowed, turns: 1}
- {name: Barbed Hide | Cuir barbelé, when: being hit, damage: 1, type: piercing}
- {name: Peat Mending | Regain de tourbe, when: turn start, target: self, heal: 2}
- {name: Cinder Halo | Halo de braises, when: turn end, area: around 1 m, damage: 1d4, type: fire}
- name: Toll of the Deep | Glas des profondeurs
  when: {round: 3}
  area: around 6 m
  resist: WIS
  dc: 12
  damage: 2d4
  type: psychic
- name: Read the Signs | Lire les signes
  cost: F
  uses: 1
  text: Learn one weakness of a creature in sight. | Découvrir une faiblesse d'une créature en vue.
