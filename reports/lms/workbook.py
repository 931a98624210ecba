"""The cells of an Excel workbook, as the text that a CSV file would hold."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Any

from hoarding.errors import InputError

MAX_UNPACKED = 32 * 1024 * 1024
MAX_CELLS = 2_000_000
_REMEDY = "Save it as CSV, or as an .xlsx workbook with this table alone."


def read_tabs(data: bytes, path: Path) -> dict[str, list[list[str]]]:
    """The rows of each tab that is not hidden, by its name. Empty rows are kept, so that rows keep their numbers."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
                raise InputError(
                    f"Unpacked, it is over the limit of {MAX_UNPACKED >> 20} MB.", file=path, remedy=_REMEDY
                )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they are about styles and other parts that we don't read
            return dict(_tabs(data, path))
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise InputError("This is not an .xlsx workbook, or it is damaged.", file=path, remedy=_REMEDY) from None


def _tabs(data: bytes, path: Path) -> Iterator[tuple[str, list[list[str]]]]:
    from openpyxl import load_workbook

    values, formulas = (load_workbook(io.BytesIO(data), read_only=True, data_only=each) for each in (True, False))
    room = MAX_CELLS
    with closing(values), closing(formulas):
        for tab in (tab for tab in values.worksheets if tab.sheet_state == "visible"):
            rows: list[list[str]] = []
            for cells, sources in zip(_rows(tab), _rows(formulas[tab.title]), strict=True):
                if (room := room - max(len(cells), 1)) < 0:
                    raise InputError(f"It is over the limit of {MAX_CELLS:,} cells.", file=path, remedy=_REMEDY)
                for cell, source in zip(cells, sources, strict=True):
                    if source.data_type == "f" and cell.value is None and cell.data_type == "n":
                        problem = f"The formula in {source.coordinate} has never been worked out."
                        raise InputError(problem, file=path, remedy="Open the file in a spreadsheet, and save it.")
                rows.append([_text(cell.value, cell.number_format or "") for cell in cells])
            yield tab.title, rows


def _rows(tab: Any) -> Any:
    tab.reset_dimensions()  # some programs state a wrong size
    return tab.iter_rows()


def _text(value: object, number_format: str) -> str:
    if isinstance(value, datetime):
        moment = (value + timedelta(milliseconds=500)).replace(microsecond=0)
        return str(moment.date() if moment.time() == time() and "h" not in number_format.lower() else moment)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f"{value * 100:.15g}%" if "%" in number_format else f"{value:.15g}"
    return "" if value is None else str(value)
