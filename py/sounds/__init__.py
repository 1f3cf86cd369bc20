"""Each game's sounds, written as notes for `arcade.sound` to play."""
