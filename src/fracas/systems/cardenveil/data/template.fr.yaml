# Une rencontre de Cardenveil. Modifiez-la, puis essayez `fracas check` et `fracas play`.
système: cardenveil
nom: Ma rencontre

# Ce sont les valeurs par défaut.
règles_maison:
  case: 1 m
  diviseur_de_parade: 2 # ou 3, pour les armes sans Garde
  parade_de_garde: meilleure # entre Force et Agilité ; ou les deux
  poussée_d_impact: 5 m
  plafond_d_armure: après_parade # ou avant_parade
  longueur_de_ligne: 18 m
  bonus_radiant: 1
  portée_de_tir: 20 m

# A1 est la case en haut à gauche.
# . sol   # mur   ~ terrain difficile   + porte   1 à 9 hauteur
# Pour jouer sans positions, retirez la `case` de chaque combattant.
carte: |
  ............
  .33...#.....
  ......#..~~.
  .........~~.
  ............

combattants:
  # Une héroïne écrite en entier. Une caractéristique omise vaut 10.
  - nom: Aliénor
    camp: héros
    case: D4
    pv: 55
    caractéristiques: {Force: 14, Agilité: 12, Esprit: 14}
    maîtrises: [Athlétisme, Arcanes]
    armure:
      plastron: {déflexion: 1, armure: 2}
      bottes: {vitesse: 1} # et aussi casque: {volonté} et gantelets: {initiative}
    armes:
      - Épée longue # l’une des 31 du jeu
      - {nom: Focus d’ambre, base: Focus, couleur: cœur, type: feu}
    capacités:
      - nom: Gerbe de flammes
        coût: action # ou action bonus, réaction, gratuit
        couleur: cœur
        coût_en_cartes: 14 # moins les points de la caractéristique au-dessus de 10
        carac: Esprit
        aire: cône court # ou autour, cercle, petit cercle, cône long, ligne
        dégâts: brut # un d6 par point du modificateur
        type: feu
        sauvegarde: Acrobaties
    objets: {Potion de soin: 2}

  # Des créatures toutes prêtes. Toute clé donnée ici remplace la leur.
  - {base: Isaure, case: B2}
  - {base: Coupe-péage, nombre: 2, case: [I2, I5]}

  # Un boss. Ses capacités peuvent aussi coûter une réaction légendaire ou une action d’antre.
  - nom: Chef des bandits
    camp: ennemis
    case: L3
    pv: 45
    caractéristiques: {Force: 14}
    action_bonus: oui
    légendaire: {actions: 1, ruptures: 1}
    armes: [Hache d’armes]
    capacités:
      - {nom: Coup de pied, coût: action légendaire, portée: 2 m, dégâts: 1d4, type: contondant}
      - {nom: Baroud, coût: scriptée, quand: {pv_au_plus: 50%}, pv_temporaires: 5}
