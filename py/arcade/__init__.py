"""The screens and functions that belong to the arcade, not to one game."""
