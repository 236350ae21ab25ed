system: aubaine
name: Night in the reed beds | Nuit dans les roselières
notes: No map. Everyone is in reach, and an area catches those whom you name. | Sans carte. Tout le monde est à portée, et une aire prend ceux que vous nommez.
combatants:
  - {base: Bertille}
  - {base: Corentin}
  - {base: Ysolde}
  - {base: Anselme}
  - {base: Frost hag | Guenaude du givre}
  - {base: Silt hulk | Colosse de vase}
  - {base: Marsh adder | Vipère des marais, count: 2}
