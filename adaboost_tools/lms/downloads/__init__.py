"""Whose file is whose: a module for each way of naming submissions, and `layouts` to choose among them."""
