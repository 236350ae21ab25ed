# The states that need no code. Each name is an id, which the catalogues put into words.
# `conditions/turn_history.py` gives the marks that they read, such as fire_fed.
- name: combustion
  rule: aubaine.combustion
  harmful: false
  stacks_to: 5
  flags: [fleeting, magic]
  modifiers: [{to: damage, bonus: 1, when: fire, per_level: true}]
  ends_on: [{event: turn end, if: {self: {not: {has: fire_fed}}}}]

- name: aplomb
  rule: aubaine.aplomb
  harmful: false
  stacks_to: 3
  flags: [fleeting]
  modifiers: [{to: defence, bonus: 1, per_level: true}]
  abilities: [{when: turn start, quiet: true, on_self: true, removes: aplomb}]
  ends_on:
    - {event: gained condition, tags: [cadence, prone]}
    - {event: moved, tags: forced}

- name: cadence
  rule: aubaine.cadence
  harmful: false
  stacks_to: 3
  flags: [fleeting]
  abilities:
    - when: {event: dealing damage, tags: attack, if: {self: {not: {has: has_hit}}}}
      quiet: true
      extra: stacks(cadence)
    - when: attacking
      quiet: true
      on_self: true
      inflicts: {condition: has_attacked, until: end of turn}
    - {when: hit, quiet: true, on_self: true, inflicts: {condition: has_hit, until: end of turn}}
  ends_on:
    - {event: gained condition, tags: aplomb}
    - {event: turn end, if: {self: {not: {has: has_attacked}}}}

- name: stratum
  rule: aubaine.stratum
  harmful: false
  stacks_to: 3
  flags: [fleeting, magic]
  modifiers: [{to: damage taken, bonus: -1, per_level: true}]
  ends_on: [moved, dropped]

- name: surge
  rule: aubaine.surge
  harmful: false
  stacks_to: 5
  flags: [fleeting, magic]
  abilities:
    - when: turn start
      quiet: true
      on_self: true
      inflicts: {condition: surge_speed, level: "min(3, stacks(surge))", until: end of turn}
    - {when: starts, quiet: true, on_self: true, inflicts: {condition: surged, until: end of turn}}
  ends_on: [{event: turn end, if: {self: {not: {has: surged}}}}]
- {name: surged, harmful: false, flags: [quiet]}
- name: surge_speed
  harmful: false
  flags: [quiet]
  modifiers: [{to: speed, bonus: 1, per_level: true}]

- name: updraught
  rule: aubaine.winds
  harmful: false
  stacks_to: 3
  flags: [fleeting, magic]
  abilities:
    - when: turn start
      quiet: true
      on_self: true
      inflicts: {condition: updraught_speed, level: stacks(updraught), until: end of turn}
  ends_on:
    - {event: gained condition, tags: downdraught}
    - {event: turn end, if: {self: {not: {has: wind_fed}}}}
- name: updraught_speed
  harmful: false
  flags: [quiet]
  modifiers: [{to: speed, bonus: 1, per_level: true}]

- name: downdraught
  rule: aubaine.winds
  harmful: false
  stacks_to: 3
  flags: [fleeting, magic]
  abilities:
    - when: {event: using, tags: wind, if: {event: spell, compare: amount > 0}}
      consumes: {downdraught: all}
      raise_dc: spent
  ends_on:
    - {event: gained condition, tags: updraught}
    - {event: turn end, if: {self: {not: {has: wind_fed}}}}

- name: soaked
  rule: aubaine.soaked
  stacks_to: 3
  modifiers:
    - {to: speed, bonus: -1, per_level: true}
    - {to: damage taken, bonus: 1, when: lightning, per_level: true}
  ends_on: [{event: turn end, if: {self: {not: {has: wetted}}}}]

- name: pressure
  rule: aubaine.pressure
  harmful: false
  stacks_to: 5
  flags: [fleeting]
  abilities:
    - {when: starts, quiet: true, on_self: true, inflicts: pressed}
    - when: {event: starts, if: stacks(pressure) >= 5}
      quiet: true
      steps: [{on_self: true, inflicts: migraine}, {on_self: true, clears: pressure}]
    - when: {event: turn end, if: {self: {not: {has: pressed}}}}
      quiet: true
      on_self: true
      removes: pressure
- {name: pressed, harmful: false, flags: [quiet], ends_on: [turn end]}

- name: migraine
  rule: aubaine.migraine
  flags: [brief]
  immunities: [pressure]
  abilities:
    - when: starts
      quiet: true
      steps:
        - {on_self: true, clears: concentrating, inflicts: {condition: dazed, turns: 1}}
        - {on_self: true, damage: 2d6, type: psychic}

# Giving `tar` applies it once: the stage that hears of it takes it off, or else it starts the first.
- name: tar
  flags: [quiet]
  abilities:
    - when: {event: starts, if: {self: {has: tar}}}
      on_self: true
      clears: tar
      inflicts: liquid_tar
- name: liquid_tar
  rule: aubaine.tar
  flags: [removable]
  abilities:
    - {when: turn end, on_self: true, quiet: true, damage: 1, type: acid}
    - when: {event: gained condition, tags: tar}
      quiet: true
      on_self: true
      clears: [tar, liquid_tar]
      inflicts: solid_tar
- name: solid_tar
  rule: aubaine.tar
  flags: [removable]
  modifiers:
    - {to: save, advantage: -1, when: strength}
    - {to: save, advantage: -1, when: dexterity}
  abilities:
    - when: {event: gained condition, tags: tar}
      quiet: true
      on_self: true
      clears: [tar, solid_tar]
      inflicts: explosive_tar
- name: explosive_tar
  rule: aubaine.tar
  abilities:
    - {when: turn start, quiet: true, on_self: true, inflicts: {condition: primed, until: end of turn}}
    - when: {event: gained condition, tags: tar}
      target: self
      area: around 3 m
      resist: dexterity + reflexes
      on_resist: none
      steps: &burst
        - {on_self: true, clears: [tar, explosive_tar, primed]}
        - {on_self: true, damage: 1d6, type: acid}
        - {damage: 1d6, type: acid}
    - when: {event: turn end, if: {self: {has: primed}}}
      target: self
      area: around 3 m
      resist: dexterity + reflexes
      on_resist: none
      steps: *burst
- {name: primed, flags: [quiet]}

- name: enraged
  rule: aubaine.enraged
  harmful: false
  flags: [no concentration, rage]
  resistances: [slashing, bludgeoning, piercing]
  modifiers:
    - {to: roll, advantage: 1, when: strength}
    - {to: roll, advantage: -1, when: intelligence}
  ends_on: [dropped]

- name: fury
  rule: aubaine.fury
  flags: [rage]
  harmful: false
  abilities: [{when: {event: dealing damage, tags: attack}, quiet: true, extra: 1d6}]
  ends_on: [dropped]

- name: charmed
  rule: aubaine.charmed
  flags: [charm]
  abilities: [{when: starts, quiet: true, who: source, inflicts: charming}]
- name: charming
  harmful: false
  flags: [quiet]
  modifiers: [{to: check, advantage: 1, when: charisma, if: {is: {has: charmed, mine: true}}}]

- name: fatigue
  rule: aubaine.fatigue
  stacks_to: 6
  lasting: true
  flags: [deadly, slept off]
  modifiers: [{to: roll, bonus: -1, per_level: true}]

- {name: indebted, rule: aubaine.indebted, stacks_to: 3, lasting: true}

- name: glyph
  rule: aubaine.glyphs
  harmful: false
  stacks_to: 4
  flags: [fleeting]
  ends_on: [{event: turn end, if: {self: {not: {has: spell_cast}}}}]

- {name: deafened, rule: aubaine.hearing, flags: [deaf]}
