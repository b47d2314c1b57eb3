"""The words of the game: listed in the glossary, and explained where a lesson uses them."""
