# Creatures that are called, commanded, spent or cast from.
- name: Paper birds | Oiseaux de papier
  suit: clubs
  card_cost: 14
  range: 12 m
  summon:
    count: 2
    creature:
      name: Paper bird | Oiseau de papier
      hp: 4
      hand_size: 0
      weapons: [{name: Beak | Bec, damage: 1d4, type: piercing}]
- name: Set them on | Haro
  cost: bonus action
  suit: spades
  card_cost: 10
  stat: social
  strikes: 1
  by: summons
- name: Last service | Dernier service
  cost: bonus action
  suit: hearts
  card_cost: 10
  consumes: {summons: all}
  heal: (spent)d8
- name: Mournful choir | Chœur éploré
  suit: clubs
  card_cost: 13
  area: around 4 m
  from: [self, summons]
  affects: {who: anyone, but: [self, summons]}
  resist: insight
  gives: {resource: reaction, amount: -1}
  steps:
    - on_self: true
      if: count(failed, summons) > 0
      holds: count(failed, summons)
      turns: 2
      effect: {modifiers: [{to: Agility, bonus: held}]}
- name: Mirror flock | Volée de reflets
  suit: spades
  card_cost: 18
  steps:
    - {who: summons, copies: {until: end of round}}
    - gm: >-
        Where an ability counts summons, each copy is worth a half. |
        Quand une capacité compte les invocations, chaque copie vaut une moitié.
- name: The other one | L’autre
  cost: bonus action
  suit: spades
  card_cost: 15
  target: self
  if: stacks(Fury) >= 3 | cumuls(Fureur) >= 3
  copies: {effect: {name: Double, flags: no bonus action}}
  steps:
    - effect:
        abilities:
          - name: Merge | Fusion
            cost: free
            range: 2 m
            if: {is: {has: Double, mine: true}}
            dismiss: true
            steps:
              - on_self: true
                clears: The other one | L’autre
                effect: {name: Made whole | Réuni, flags: sure criticals}
    - gm: >-
        The double may give up its attack or its opportunity attack to boost an ability. Once merged, Fury no longer tests self-control. |
        Le double peut renoncer à son attaque ou à son attaque d’opportunité pour renforcer une capacité. Après la fusion, la Fureur n’éprouve plus le sang-froid.
- name: Gliding discs | Disques glissants
  suit: spades
  card_cost: 16
  range: 15 m
  summon:
    count: spirit
    acts: false
    creature: {name: Disc | Disque, hp: 1, hand_size: 0, traits: [{name: Object | Objet, flags: untargetable}], tags: disc}
  steps:
    - on_self: true
      effect:
        abilities:
          - name: Board a disc | Monter sur un disque
            cost: at will
            verbal: false
            range: 200 m
            if: {near: {who: summons, tag: disc, within: 1 m}}
            effect:
              name: Riding | En selle
              modifiers: [{to: attack, advantage: 1}]
              flags: fails Acrobatics
              ends_on: {event: moved, if: {not: {self: {near: {tag: disc, within: 1 m}}}}}
    - gm: >-
        Place the discs within 15 m. Once a round each slides, with its rider, 4 m for each point of the Spirit modifier.
        The caster's Reaction slides them all, but dodges nothing. |
        Placez les disques à 15 m au plus. Une fois par round, chacun glisse avec son passager de 4 m par point du modificateur d’Esprit.
        La Réaction du lanceur les fait tous glisser, sans rien esquiver.
