"""The three main statements of 10-Ks and 10-Qs, aligned across each company's filings.

`reports` reads one filing: `finding` chooses its tables, `printed` takes their lines, and `fields`
names the standard ones. `companies` groups the reports, and `history` lays a company's statements
over one another, as `matching` pairs their lines.
"""
