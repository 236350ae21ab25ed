"""What an action does on average, found by running the rules in a sandbox, and cached."""
