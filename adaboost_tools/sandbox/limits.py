"""What a notebook's code may use. docs/grading.md states the same figures."""

MB = 2**20

SCRATCH_SECONDS = 1.0  # CPU time for a top-level statement that no answer depends on
ALL_SCRATCH_SECONDS = 4.0  # for all those of a notebook together
REPEATED_SECONDS = 0.05  # a slower scratch statement runs once, not again for each exercise
TIMEOUTS = 3  # tries at one exercise that may run out of time
START_SECONDS = 120.0  # for Python to start, before any of the notebook runs
WALL_CLOCK_FACTOR = 20  # times a CPU limit

MEMORY_BYTES = 1024 * MB  # above what Python and the libraries take
THREADS = 64
OPEN_FILES = 32
SCRATCH_FILE_BYTES = 16 * MB
SCRATCH_BYTES = 64 * MB
SCRATCH_FILES = 1_000
RESULT_BYTES = 4 * MB  # one returned value, as JSON
ALL_RESULTS_BYTES = 16 * MB  # all those of an exercise
OUTPUT_CHARACTERS = 1_000_000  # more output than this gets a note
STORED_OUTPUT_BYTES = 10 * MB  # so does a file that is larger than this
