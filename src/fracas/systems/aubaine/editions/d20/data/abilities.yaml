# A printed DC from 12 to 16 becomes 10.
- {name: Marsh venom | Venin des marais, dc: 10}
- {name: Open the sluices | Ouvrir les vannes, dc: 10}
