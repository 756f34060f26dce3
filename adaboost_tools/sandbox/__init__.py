"""One confined process: start it, keep it to its limits, and end it."""
