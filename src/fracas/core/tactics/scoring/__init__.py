"""What an estimate is worth to the creature that plays, in HP."""
