"""What skilled tactics make of the choices of Plaies et Cicatrices."""
