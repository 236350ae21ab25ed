# A hero takes one with `totem: NAME`. Each is worked by discarding a card.
- name: Viper’s fang | Croc de vipère
  cost: at will
  card: discard
  modes:
    - name: Bite | Morsure
      cost: bonus action
      steps: &venom
        - {if: card <= 6, inflicts: {condition: slowed, turns: 1}}
        - {if: {all: [card >= 7, card <= 11]}, inflicts: {condition: blinded, turns: 1}}
        - {if: card >= 12, inflicts: {condition: asleep, turns: 1}}
    - name: Coat | Enduit
      target: self
      steps:
        - clears: &loads [Venom | Venin, Borrowed venom | Venin d’emprunt]
        - effect:
            name: Venom | Venin
            ends_on: hit
            abilities: [{when: hit, steps: *venom}]
    - name: Milk | Prélèvement
      when: {event: gained condition, who: [self, allies], tags: harmful}
      target: self
      steps:
        - clears: *loads
        - effect:
            name: Borrowed venom | Venin d’emprunt
            ends_on: hit
            abilities: [{when: hit, passes_on: {turns: 1}}]
- name: Sleeping anvil | Enclume dormante
  cost: at will
  card: discard
  target: self
  until: end of round
  effect:
    modifiers:
      - {to: attack, advantage: 1}
      - {to: attack, bonus: 3 * strength, if: {suit: diamonds}}
    abilities:
      - {when: hit, if: {suit: hearts}, target: self, heal: amount / 3}
      - when: hit
        if: {suit: spades}
        turns: 1
        effect: {name: Reeling | Sonné, flags: no reaction, modifiers: [{to: roll, advantage: -1}]}
      - when: hit
        if: {suit: clubs}
        inflicts: {condition: tired, turns: 1}
        turns: 1
        effect: {name: Hobbled | Boiteux, modifiers: [{to: speed, times: 0.5}]}
- name: Red mask | Masque rouge
  cost: at will
  card: discard
  target: self
  effect: {name: Fury | Fureur, stacks_to: 5}
