"""Drawing: a scene reads a game's state and never changes it."""
