# Spells of the mind, which build Pressure, and of pure magic.
- name: Open the valve | Ouvrir la soupape
  cost: bonus action
  target: self
  steps:
    - {consumes: {pressure: all}, temporary_hp: (spent)d6, fades_in: 5}
    - clears: concentrating
- name: Nagging thought | Idée fixe
  energy: 2
  tags: [spell]
  range: 12 m
  dc: spirit + will
  resist: spirit + will
  steps:
    - {damage: 2d10, type: psychic}
    - {on_self: true, inflicts: pressure}
- name: Soften the blow | Amortir le coup
  cost: reaction
  energy: 2
  tags: [spell]
  when:
    event: taking damage
    who: [self, allies]
    within: 12 m
    tags: [attack, ability]
    if: {not: {other: {is: subject}}}
  steps:
    - {optional: true, consumes: {pressure: all}, reduce: (spent)d8}
    - reduce: 1d8
    - {if: spent = 0, afterwards: true, on_self: true, inflicts: pressure}
- name: Waking nightmare | Cauchemar éveillé
  energy: 3
  tags: [spell]
  range: 12 m
  steps:
    - &knowing
      if: {ask: Does it know what its target fears? | Sait-il ce que craint sa cible ?}
      until: end of turn
      effect:
        name: Known fear | Peur connue
        flags: [quiet]
        modifiers: [{to: save, advantage: -1}]
        ends_on: [saving]
    - then:
        dc: spirit + will
        resist: spirit + will
        inflicts: {condition: frightened, turns: 5}
    - {on_self: true, inflicts: pressure}
  modes:
    - name: Elsewhere | Ailleurs
      steps:
        - *knowing
        - then:
            dc: spirit + will
            resist: spirit + will
            inflicts: {condition: frightened, turns: 5, from: chosen}
        - {on_self: true, inflicts: pressure}
- name: Unseen vice | Étau invisible
  energy: 3
  tags: [spell]
  range: 12 m
  concentration: true
  if: {size_at_most: 2}
  dc: spirit + will
  resist: strength + athletics
  steps:
    - inflicts: {condition: restrained, turns: 10}
    - turns: 10
      effect:
        name: In the vice | Dans l’étau
        harmful: true
        abilities: [{when: ends, quiet: true, who: source, clears: concentrating}]
        ends_on:
          - {event: lost condition, tags: restrained}
          - {event: moved, who: [self, source], if: {source: {farther_than: 12 m}}}
    - who: self
      if: {is: failed}
      turns: 10
      effect:
        abilities:
          - name: Tighten the vice | Serrer l’étau
            cost: bonus action
            if: count(anyone with In the vice) > 0 | count(anyone with Dans l’étau) > 0
            steps:
              - who: {has: In the vice | Dans l’étau, mine: true}
                damage: 1d8
                type: bludgeoning
              - {on_self: true, inflicts: pressure}
        ends_on:
          - event: [dropped, turn start]
            who: anyone
            if: count(anyone with In the vice) = 0 | count(anyone with Dans l’étau) = 0
    # Apart, so that the Pressure does not hang on the concentration.
    - then: {target: self, inflicts: pressure}
- name: Blow the lid | Faire sauter le couvercle
  cost: reaction
  uses: 1
  per: short rest
  tags: [spell, any turn]
  when: {event: gaining condition, tags: migraine, if: stacks(pressure) >= 5}
  area: around 3 m
  affects: chosen
  dc: spirit + will
  resist: strength + athletics
  damage: 3d10
  type: force
  push: 4.5 m
- name: Pent-up scream | Hurlement contenu
  energy: 3
  tags: [spell]
  consumes: {pressure: all}
  range: 12 m
  dc: spirit + will
  resist: spirit + will
  steps:
    - {damage: (2 + spent)d6, type: psychic}
    - {if: spent >= 4, inflicts: {condition: dazed, turns: 1}}
- name: Change partners | Chassé-croisé
  cost: bonus action
  energy: 3
  tags: [spell]
  range: 9 m
  if:
    self: {not: {has: no movement}}
    not: {any: [{is: self}, {has: no movement}]}
    size_at_most: 1
    any: [{is: allies}, {ask: Is the other creature willing? | L’autre créature est-elle consentante ?}]
  steps: [{swap: true}]
  modes:
    - name: Object | Objet
      if:
        self: {not: {has: no movement}}
        ask: Is there an object there that nobody holds, Medium at most? | Y a-t-il là un objet que nul ne tient, de taille moyenne au plus ?
      steps:
        - marker: {name: Object | Objet, at: self}
        - teleport: 9 m
- name: Lettered dart | Trait lettré
  energy: 2
  tags: [spell]
  range: 12 m
  roll: intelligence + aim
  damage: 1d6 + 2 * stacks(glyph)
  type: force
- name: Full stop | Point final
  energy: 6
  tags: [spell]
  consumes: {glyph: all}
  range: 12 m
  area: circle 3 m
  affects: anyone
  dc: intelligence + arcana
  resist: dexterity + reflexes
  steps:
    - {damage: 5d8, type: force}
    - {if: spent >= 3, inflicts: {condition: dazed, turns: 1}}
    - gm: Each Glyph that was spent also lends this Spell its Domain’s effect. | Chaque Glyphe dépensé prête en plus à ce Sort l’effet de son Domaine.
- name: Pick the weave | Tirer le fil
  energy: 4
  tags: [spell]
  range: 12 m
  target: anyone
  if: {ask: Is the effect that it is after a Spell’s? | L’effet visé est-il celui d’un Sort ?}
  steps:
    - {if: {is: [self, allies]}, dispels: any, takes_over: 5}
    - if: {is: foes}
      then: {dc: intelligence + arcana, resist: spirit + will, dispels: any, takes_over: 5}
