"""The rules of Spades, its bots and its coach. Nothing here imports Django."""
