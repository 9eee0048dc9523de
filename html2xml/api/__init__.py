"""Joins the stages: what the library, the applications and the command line call."""
