# An NX encounter. Try it with: fracas check, fracas play, fracas simulate.
system: nx
name: My encounter

house_rules:
  critical_margin: reaction       # or always: every critical adds its margin over the defence
  progressive_damage: false       # true: every hit adds that margin
  reactions_per_round: unlimited  # dodges and parries
  stabilise_threshold: 10

# Squares are 1 m, and A1 is top left. . floor, # wall, ~ difficult, + door, 1 to 9 height.
# For a fight with no positions, take out every "at".
map: |
  ##############
  #......#.....#
  #..~~..+...11#
  #..........11#
  ##############

combatants:
  # A hero, written out.
  - name: Wren
    side: heroes
    at: C4
    level: 2
    hp: 22
    mp: 6
    hit_dice: 1d8
    stats: {STR: 1, DEX: 3, CON: 1, INT: 2, WIS: 1}
    phys_def: 15
    mag_def: 13
    money: 80
    weapons: # it starts with the first two drawn
      - {name: Rapier, stat: DEX, bonus: 1, damage: 1d8, type: piercing}
      - Dagger
    abilities:
      - {name: Lightning Strike, level: 3} # a ready-made one, at its third level
      # The cost is A, M, MA or F. The kind is physical, magical or support.
      - {name: Frost dart, cost: A, mp: 2, kind: magical, stat: INT, range: 12 m, damage: 2d4, type: cold}
    items: {Healing Potion: 2, Slowing Poison: 1}

  # A ready-made hero, who parries whenever she can without being asked.
  - {base: Hedda, at: B3, react: parry}

  # Ready-made foes. Any key that you give replaces theirs.
  - {base: Toll thief, count: 2, at: [J3, J4], hp: 15}

  # A foe, written out. The tags boss and mini-boss change what poisons do.
  - name: Lookout
    side: foes
    at: L3
    facing: E
    surprised: true
    level: 1
    hp: 9
    stats: {DEX: 2}
    phys_def: 13
    mag_def: 11
    weapons: [Sling]
