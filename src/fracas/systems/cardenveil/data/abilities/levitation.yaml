# Things moved by the mind. A weapon left in the air is a "Hanging blade" for all of these.
- name: Weightless stance | Posture d’apesanteur
  cost: bonus action
  suit: spades
  card_cost: 10
  concentration: true
  target: self
  effect: {}
- name: Haunting blade | Lame obsédante
  cost: bonus action
  suit: spades
  card_cost: 12
  range: 15 m
  resist: arcana
  steps:
    - {despite_save: true, then: {cost: free, with_weapon: true, range: 15 m}}
    - if: {not: {self: {has: Weightless stance | Posture d’apesanteur}}}
      turns: 1
      effect: {flags: relay, harmful: true}
    - if: {self: {has: Weightless stance | Posture d’apesanteur}}
      effect:
        flags: relay
        harmful: true
        ends_on: {event: lost condition, who: source, tags: Weightless stance | Posture d’apesanteur}
- name: Spinning blade | Lame toupie
  cost: bonus action
  suit: diamonds
  card_cost: 15
  concentration: true
  target: self
  effect:
    abilities:
      - name: Send the blade | Lancer la lame
        if: {not: {self: {has: Blade away | Lame au loin}}}
        area: path 15 m
        with_weapon: true
        steps:
          - optional: true
            steps:
              - {on_self: true, effect: {name: Blade away | Lame au loin}}
              - then:
                  name: Hanging blade | Lame suspendue
                  area: square 1 m
                  zone: {damage: weapon, turns: 0}
      - name: Recall the blade | Rappeler la lame
        cost: at will
        verbal: false
        area: path 200 m
        from: {marker: Hanging blade | Lame suspendue}
        toward: self
        damage: weapon
        steps: &gathered
          - {on_self: true, clears: [Hanging blade | Lame suspendue, Blade away | Lame au loin]}
      - {when: ends, steps: *gathered}
- name: Gathering of steel | Rappel de l’acier
  suit: diamonds
  card_cost: 14
  area: path 8 m
  resist: acrobatics
  damage: weapon
  steps:
    - then: &flight
        area: line 8 m x 1 m
        from: {marker: Hanging blade | Lame suspendue}
        aim_each: true
        resist: acrobatics
        damage: covered * weapon
    - then:
        <<: *flight
        from: &haunted {has: Haunting blade | Lame obsédante, mine: true}
    - {who: *haunted, clears: Haunting blade | Lame obsédante}
    - steps: *gathered
- name: Unseen hand | Main invisible
  suit: diamonds
  card_cost: 11
  range: 15 m
  modes:
    - {name: Small | Petit, damage: 0.5 * raw, type: bludgeoning}
    - {name: Medium | Moyen, damage: raw, type: bludgeoning}
    - {name: Large | Grand, damage: 2 * raw, type: bludgeoning}
    - name: Haul | Traîner
      if: {ask: Is the target wearing armour? | La cible porte-t-elle une armure ?}
      resist: athletics
      slide: 8 m
      to: chosen
