"""What creatures do outside of their own turn."""
