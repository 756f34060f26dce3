"""Make an assignment: its source notebooks, the blank ones, and the bundle that students get."""
