"""The one reader and the one writer of the tables that users bring and take away."""

from tutor.tables.reading import parse_table, read_table
from tutor.tables.table import Record, Row, Table, TableError
from tutor.tables.writing import Cell, write_csv, write_table, write_workbook

__all__ = [
    "Cell",
    "Record",
    "Row",
    "Table",
    "TableError",
    "parse_table",
    "read_table",
    "write_csv",
    "write_table",
    "write_workbook",
]
