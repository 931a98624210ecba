"""Makes a game as small as it can be while it still shows what matters."""
