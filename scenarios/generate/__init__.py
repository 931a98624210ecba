"""Makes up legal games from a seed, and names the situations that a game can be aimed at."""
