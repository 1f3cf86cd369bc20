"""The `night-arcade` command, and what it shares with tools/play.py."""
