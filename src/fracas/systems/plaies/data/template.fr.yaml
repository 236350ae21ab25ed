# Une rencontre de Plaies et Cicatrices. Modifiez-la, puis essayez `fracas check` et `fracas play`.
# Le tour et l'attaque sont des règles de substitution, inspirées de Nimble 2 (Nimble Co.).
système: plaies
nom: Ma rencontre

# Voici les valeurs par défaut.
règles_maison:
  pv_du_sauvetage: 1 # ce que rend l'Action d'un allié
  plaies_résistent: sorts # ou tout : les Plaies résistent alors aussi aux potions
  effets_des_cicatrices: demander # ou toujours, jamais : une Cicatrice modifie-t-elle un score ?
  initiative_mêlée: non # les ennemis lancent aussi, et prennent place parmi les héros
  # Votre table de Cicatrices, à la place de la nôtre. Le dé a une face par emplacement.
  # cicatrices:
  #   - {emplacement: bras, plaies: 1, nom: Ligne blanche}
  #   - {emplacement: bras, plaies: 4, nom: Coude raide, caractéristiques: {FOR: -1}}
  #   - {emplacement: gorge, plaies: 1, nom: Voix rauque, compétences: {Éloquence: -1}}

# Une case mesure 1,5 m, et A1 est en haut à gauche.
# . sol   # mur   ~ terrain difficile   + porte   1 à 9 hauteur
# Pour jouer sans positions, retirez chaque `case`.
carte: |
  ..........
  .....#....
  ..~~.#....
  ..~~......
  ..........

combattants:
  # Une héroïne écrite en entier. Une Caractéristique omise vaut 0, une Compétence sa Caractéristique.
  - nom: Perrine
    camp: héros
    case: B2
    pv: 18
    mana: 4
    dé_de_vie: d8
    carac_clé: SAG # avec la CON, elle donne le nombre de Dés de Vie
    caractéristiques: {FOR: 2, CON: 1, SAG: 3}
    compétences: {Endurance: 3}
    armure: {carac: CON, bouclier: 2} # DEX ou CON ; `magie` s'y ajoute aussi
    compteurs: {Plaies: 0} # celles des combats précédents
    armes:
      - {nom: Masse, carac: FOR, dégâts: 1d6, type: contondant}
    capacités:
      - {nom: Baume, mana: 1, soin: 1d6 + SAG} # ce qui coûte de la Mana est un sort
      - nom: Grêle
        coût: 2 actions # ou action, 3 actions, réaction, gratuit
        mana: 2
        aire: cône 4.5 m
        résiste: Agilité # contre 10 + la Caractéristique clé, sauf si `dd` est donné
        dégâts: 2d6
        type: froid
    objets: {Potion de soin: 2}

  # Une créature toute prête. Chaque clé donnée ici remplace la sienne.
  - {base: Tancrède, case: A3}
  - {base: Détrousseur, nombre: 2, case: [H2, I5], pv: 14}

  # Un ennemi se déplace et attaque une fois, et meurt à 0 PV, sauf si sa fiche dit autre chose.
  - nom: Lynx
    camp: ennemis
    case: J3
    pv: 18
    attaques: 2
    caractéristiques: {DEX: 2}
    armes:
      - {nom: Griffes, carac: DEX, dégâts: 1d6, cicatrice: visage} # où il laisse ses Cicatrices
