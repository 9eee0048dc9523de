"""The values passed between stages. This package imports no other."""
