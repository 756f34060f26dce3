"""The nbgrader course folder: its settings, its people, and the assignments that were released in it."""
