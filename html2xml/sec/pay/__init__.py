"""The Summary Compensation Table."""
