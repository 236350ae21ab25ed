# A Plaies et Cicatrices encounter. Change what you like, then try `fracas check` and `fracas play`.
# The turn and the attack are stand-ins, modelled on Nimble 2 (Nimble Co.).
system: plaies
name: My encounter

# These are the defaults.
house_rules:
  rescue_hp: 1 # what an ally's Action gives back
  wounds_resist: spells # or all: Plaies then resist potions too
  scar_effects: ask # or always, never: whether a scar changes a number
  mixed_initiative: false # foes roll too, and take their place among the heroes
  # Your own table of scars, in place of ours. The die has one face for each place.
  # scars:
  #   - {place: arm, wounds: 1, name: White line}
  #   - {place: arm, wounds: 4, name: Stiff elbow, stats: {STR: -1}}
  #   - {place: throat, wounds: 1, name: Hoarse voice, skills: {eloquence: -1}}

# A square is 1.5 m, and A1 is the top left one.
# . floor   # wall   ~ difficult ground   + door   1 to 9 height
# To play with no positions, remove every `at`.
map: |
  ..........
  .....#....
  ..~~.#....
  ..~~......
  ..........

combatants:
  # A hero written in full. A stat that is left out is 0, and a skill equals its stat.
  - name: Perrine
    side: heroes
    at: B2
    hp: 18
    mana: 4
    hit_die: d8
    key_stat: WIS # with CON, it gives the number of Hit Dice
    stats: {STR: 2, CON: 1, WIS: 3}
    skills: {endurance: 3}
    armour: {stat: CON, shield: 2} # DEX or CON; `magic` adds to it too
    counters: {wounds: 0} # Plaies from earlier fights
    weapons:
      - {name: Mace, stat: STR, damage: 1d6, type: bludgeoning}
    abilities:
      - {name: Balm, mana: 1, heal: 1d6 + WIS} # what costs Mana is a spell
      - name: Hail
        cost: 2 actions # or action, 3 actions, reaction, free
        mana: 2
        area: cone 4.5 m
        resist: agility # against 10 + the key stat, unless `dc` is given
        damage: 2d6
        type: cold
    items: {Healing potion: 2}

  # A ready-made creature. Any key given here replaces its own.
  - {base: Tancrède, at: A3}
  - {base: Corpse robber, count: 2, at: [H2, I5], hp: 14}

  # A foe moves and attacks once, and dies at 0 HP, unless its sheet says otherwise.
  - name: Lynx
    side: foes
    at: J3
    hp: 18
    attacks: 2
    stats: {DEX: 2}
    weapons:
      - {name: Claws, stat: DEX, damage: 1d6, scar: face} # where it leaves its scars
