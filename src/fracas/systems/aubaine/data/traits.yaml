# Ready-made passive Skills.
- name: Old oak | Vieux chêne
  flags: [sure footed]
  abilities:
    - when: being pushed
      if: &grounded
        ask: Is it on soil or rock, or on a floor laid on them? | Est-il sur la terre ou la roche, ou sur un sol posé dessus ?
      cancel: true
    - when: {event: gaining condition, tags: prone, if: {self: {not: {has: asleep}}}}
      if: *grounded
      cancel: true
    - when: turn start
      quiet: true
      until: end of turn
      effect:
        name: Standing still | Sans bouger
        flags: [quiet]
        ends_on: [moved]
        abilities: [{when: turn end, if: *grounded, inflicts: {condition: stratum, level: 2}}]
- name: Travelling light | Sans entrave
  modifiers: [{to: speed, bonus: 3, if: {self: {not: {tag: armoured}}}}]
- name: Starveling | Crève-la-faim
  abilities:
    - when: {event: being healed, tags: life-stealing, if: {self: {hp_at_most: 1/3}}}
      multiply: 2
- name: In for the kill | Hallali
  modifiers: [{to: attack, advantage: 1, if: {self: {has: enraged}, hp_at_most: 1/3}}]
