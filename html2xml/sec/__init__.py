"""SEC filings as records: form, company, items, people and pay."""
