# Answers to what others do.
- name: Bolt from the blue | Coup de tonnerre
  cost: reaction
  suit: clubs
  card_cost: 16
  when: {event: [attacking, using], who: foes, within: 17 m}
  range: 15 m
  area: circle 4 m
  resist: acrobatics
  damage: raw
  type: lightning
  steps:
    - {if: {subject: {is: failed}}, advantage: -1}
    - {if: {is: subject}, afterwards: true, inflicts: {condition: panicked, turns: 1}}
- name: Away on the wind | Au gré du vent
  cost: reaction
  suit: hearts
  card_cost: 15
  when: {event: [attacking, using], who: foes}
  leap: 12 m
  steps:
    - {if: {event: attack, other: {is: self}}, cancel: true}
    - on_self: true
      effect:
        name: Aloft | Dans les airs
        flags: quiet
        abilities:
          - {when: {event: [attacked, targeted], if: {not: {event: [area, helpful]}}}, cancel: true}
          - {when: {event: taking damage, tags: area}, multiply: 0.5}
    - {on_self: true, afterwards: true, clears: Aloft | Dans les airs}
- name: Crystal canopy | Dais de cristal
  cost: reaction
  suit: hearts
  card_cost: 17
  when: {event: [attacked, targeted], who: anyone, within: 2 m, if: {not: {event: helpful}}}
  target: self
  steps:
    - {if: {not: {event: area}}, cancel: true}
    - if: {event: area}
      until: end of turn
      effect:
        aura: {within: 2 m, affects: anyone}
        abilities: [{when: {event: taking damage, tags: area}, multiply: 0.5}]
        ends_on: {event: used, who: anyone, tags: area}
- name: Out of the world | Hors du monde
  suit: hearts
  card_cost: 16
  modes:
    - name: Action
      target: self
      effect: &withdrawn
        flags: untargetable
        abilities:
          - name: Return | Retour
            when: turn start
            target: self
            clears: Out of the world | Hors du monde
            until: end of turn
            effect: {name: Light-footed | Pied léger, flags: unprovoking, modifiers: [{to: speed, times: 1.5}]}
          - name: Return early | Retour hâtif
            cost: reaction
            verbal: false
            target: self
            clears: Out of the world | Hors du monde
    - name: Reaction | Réaction
      cost: reaction
      when: {event: [attacked, targeted], who: [self, allies], within: 2 m, if: {not: {event: helpful}}}
      target: self
      steps:
        - cancel: true
        - {who: subject, gives: {resource: action, amount: -1}}
        - {who: {who: self, among: subject}, effect: *withdrawn}
        - {who: {who: allies, among: subject}, until: its next turn, effect: {flags: untargetable}}
