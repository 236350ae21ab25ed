"""What skilled tactics make of Cardenveil's own choices."""
