"""What a GM has prepared and kept: encounters, creatures, abilities, maps and pictures."""
