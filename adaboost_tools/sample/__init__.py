"""A made-up class, for trying the commands out, for tests and for benchmarks."""
