"""One module per localStorage key, each with pure `empty`, `check` and `merge`."""
