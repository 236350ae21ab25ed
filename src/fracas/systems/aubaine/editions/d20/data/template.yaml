# An Aubaine encounter. Change what you like, then try `fracas check` and `fracas play` on it.
system: aubaine
edition: d20
name: My encounter

# These are the defaults.
house_rules:
  criticals_decide: true # a 20 always succeeds, and a 1 always fails
  offhand_adds_characteristic: false # to the damage of the second Light weapon
  group_initiative: false # identical creatures share one roll
  allied_block: false # allies who follow one another mix their turns

# A square is 1.5 m, and A1 is the top left one.
# . floor   # wall   ~ difficult ground   + door   1 to 9 height
# To play with no positions, remove every `at`.
map: |
  ..........
  ....#.....
  ....#..~~.
  .......~~.
  ..........

combatants:
  # A hero written in full. A score that is left out is 0.
  - name: Aude
    side: heroes
    at: B2
    hp: 28 # if left out: 3 + (5 + Constitution) × vitality_level
    energy: 9 # if left out: Spirit + 3 × energy_level
    stats: {strength: 3, dexterity: 2, constitution: 1, spirit: 1}
    aptitudes: {melee: 3, athletics: 2, aim: 1}
    expertise: [athletics]
    armour: {base: 12, dexterity_cap: 2} # or a name, such as leather. With none, AC is 10 + Dexterity
    shield: targe # it counts once it is raised, and can then block
    weapons:
      # Properties: finesse, light, reach, thrown, versatile, two-handed.
      - {name: Sword, roll: strength + melee, damage: 1d8, type: slashing, properties: [versatile]}
      - {name: Bow, roll: dexterity + aim, damage: 1d6, type: piercing, range: 18 m}
    abilities:
      - name: Stamp
        cost: action # or bonus action, reaction, free
        energy: 3
        area: around 3 m
        dc: strength + athletics # 8 + these two, or a number
        resist: dexterity + reflexes
        damage: 2d6
        type: thunder
        inflicts: prone
    items: {Healing potion: 2}

  # A ready-made creature. Any key given here replaces its own.
  - {base: Anselme, at: A3}
  - {base: Smuggler, count: 2, at: [H2, I5], hp: 15}

  # A foe in short: `ac` stands for the whole formula.
  - name: Boar
    side: foes
    at: J3
    hp: 20
    ac: 11
    dies_at_zero: true # otherwise it goes into Agonie, as a hero does
    stats: {strength: 3}
    aptitudes: {melee: 1}
    weapons:
      - {name: Tusks, damage: 1d6, type: piercing}
