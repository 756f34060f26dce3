"""Find the students, the assignment's column and its points in each system's gradebook download."""
