"""Mechanically broken answers, and the proof that the hidden cases catch them."""
