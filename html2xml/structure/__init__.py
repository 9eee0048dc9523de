"""Grid to `Table`: clean-up passes, data or layout, headers, row hierarchy, notes and scale."""
