"""What is written from the marks: tables, feedback, the class report, exports, and Gradescope's autograder."""
