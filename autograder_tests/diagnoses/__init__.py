"""The diagnoses that need an answer, and so stay out of an assignment's bundle."""
