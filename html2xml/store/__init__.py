"""The SQLite file: connection, format version, migrations."""
