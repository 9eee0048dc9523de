"""Schemas: one model inferred from samples, its DTD and XSD writers, and validation."""
