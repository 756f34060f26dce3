"""Grade a class: keep what was handed in, score what counts, and enter the marks in the gradebook."""
