"""The same deal for several players: the daily deal, challenges and replays."""
