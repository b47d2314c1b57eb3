"""How a round is shown and spoken. Everything here starts from one seat's view."""
