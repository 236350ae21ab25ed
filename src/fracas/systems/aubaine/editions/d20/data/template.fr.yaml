# Une rencontre d’Aubaine. Modifiez-la, puis essayez `fracas check` et `fracas play` dessus.
système: aubaine
édition: d20
nom: Ma rencontre

# Ce sont les réglages par défaut.
règles_maison:
  critiques_décisifs: oui # un 20 réussit toujours, un 1 échoue toujours
  main_secondaire_avec_caractéristique: non # pour les dégâts de la seconde arme Légère
  initiative_de_groupe: non # les créatures identiques partagent un seul jet
  bloc_allié: non # les alliés qui se suivent mêlent leurs tours

# Une case mesure 1,5 m, et A1 est en haut à gauche.
# . sol   # mur   ~ terrain difficile   + porte   1 à 9 hauteur
# Pour jouer sans positions, retirez chaque `case`.
carte: |
  ..........
  ....#.....
  ....#..~~.
  .......~~.
  ..........

combattants:
  # Une héroïne écrite en entier. Une valeur omise vaut 0.
  - nom: Aude
    camp: héros
    case: B2
    pv: 28 # à défaut : 3 + (5 + Constitution) × niveau_de_vitalité
    énergie: 9 # à défaut : Esprit + 3 × niveau_d'énergie
    caractéristiques: {force: 3, dextérité: 2, constitution: 1, esprit: 1}
    aptitudes: {mêlée: 3, athlétisme: 2, visée: 1}
    expertise: [athlétisme]
    armure: {base: 12, dextérité_max: 2} # ou un nom, comme cuir. Sans armure, la CA vaut 10 + Dextérité
    bouclier: targe # il compte une fois levé, et peut alors bloquer
    armes:
      # Propriétés : finesse, légère, allonge, lancer, polyvalente, deux mains.
      - {nom: Épée, jet: force + mêlée, dégâts: 1d8, type: tranchant, propriétés: [polyvalente]}
      - {nom: Arc, jet: dextérité + visée, dégâts: 1d6, type: perforant, portée: 18 m}
    compétences:
      - nom: Coup de talon
        coût: action # ou action bonus, réaction, gratuit
        énergie: 3
        aire: autour 3 m
        dd: force + athlétisme # 8 + ces deux valeurs, ou un nombre
        résiste: dextérité + réflexes
        dégâts: 2d6
        type: tonnerre
        inflige: à terre
    objets: {Potion de soin: 2}

  # Une créature toute prête. Chaque clé donnée ici remplace la sienne.
  - {base: Anselme, case: A3}
  - {base: Contrebandier, nombre: 2, case: [H2, I5], pv: 15}

  # Un ennemi en bref : `ca` tient lieu de toute la formule.
  - nom: Sanglier
    camp: ennemis
    case: J3
    pv: 20
    ca: 11
    meurt_à_zéro: oui # sinon il entre en Agonie, comme un héros
    caractéristiques: {force: 3}
    aptitudes: {mêlée: 1}
    armes:
      - {nom: Défenses, dégâts: 1d6, type: perforant}
