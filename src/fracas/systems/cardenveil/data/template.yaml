# A Cardenveil encounter. Change what you like, then try `fracas check` and `fracas play` on it.
system: cardenveil
name: My encounter

# These are the defaults.
house_rules:
  square: 1 m
  parry_divisor: 2 # or 3, for weapons without Guard
  garde_parry: best # of Strength and Agility; or both
  impact_push: 5 m
  armour_cap: after_parry # or before_parry
  line_length: 18 m
  radiant_bonus: 1
  ranged_range: 20 m

# A1 is the top left square.
# . floor   # wall   ~ difficult ground   + door   1 to 9 height
# To play with no positions, remove every `at`.
map: |
  ............
  .33...#.....
  ......#..~~.
  .........~~.
  ............

combatants:
  # A hero written in full. A stat that is left out is 10.
  - name: Aliénor
    side: heroes
    at: D4
    hp: 55
    stats: {strength: 14, agility: 12, spirit: 14}
    proficient: [athletics, arcana]
    armour:
      breastplate: {deflection: 1, armour: 2}
      boots: {speed: 1} # also helmet: {will} and gauntlets: {initiative}
    weapons:
      - Longsword # one of the game's 31
      - {name: Amber focus, base: Focus, suit: hearts, type: fire}
    abilities:
      - name: Gout of flame
        cost: action # or bonus action, reaction, free
        suit: hearts
        card_cost: 14 # less the stat's points above 10
        stat: spirit
        area: short cone # or around, circle, small circle, long cone, line
        damage: raw # a d6 for each point of the stat's modifier
        type: fire
        resist: acrobatics
    items: {Healing potion: 2}

  # Ready-made creatures. Any key given here replaces their own.
  - {base: Isaure, at: B2}
  - {base: Toll thief, count: 2, at: [I2, I5]}

  # A boss. Its abilities can also cost a legendary reaction or a lair action.
  - name: Bandit chief
    side: foes
    at: L3
    hp: 45
    stats: {strength: 14}
    bonus_action: true
    legendary: {actions: 1, breaks: 1}
    weapons: [Battleaxe]
    abilities:
      - {name: Kick, cost: legendary action, range: 2 m, damage: 1d4, type: bludgeoning}
      - {name: Last stand, cost: scripted, when: {hp_at_most: 50%}, temporary_hp: 5}
