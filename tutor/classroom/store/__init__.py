"""The class file: its log, the tables derived from it, and its backups."""
