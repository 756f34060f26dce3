"""What a notebook may hold. docs/grading.md states the same figures."""

FILE_BYTES = 100 * 2**20
BRACKETS = 5_000_000  # in the file's JSON; each costs memory to parse
CELLS = 5_000
CELL_CHARACTERS = 200_000  # a longer code cell or Python file is left out
STATEMENTS = 10_000
READING_SECONDS = 10.0
NEEDED_SECONDS = 10.0  # CPU time for a top-level statement that an answer depends on
DEFINITIONS = 5  # of one answer, that are tried
CHECKS = 3  # of one definition, at which it is tried
