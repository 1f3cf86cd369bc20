"""The steps of tools/build.py."""
