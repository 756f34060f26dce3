"""Read a saved notebook, and find the statements that make up an answer. Bundles and the grader share this."""
