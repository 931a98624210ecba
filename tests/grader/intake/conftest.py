"""Builds uploads and downloads from plain dictionaries."""

import io
import itertools
import tarfile
import zipfile

import pytest

from hoarding.grader.intake import single
from hoarding.grader.intake.download import collect


class Kit:
    MAIN = "int main() {}\n"

    def __init__(self, folder):
        self.home = folder
        self._numbers = itertools.count()

    def project(self, prefix="", text=MAIN):
        return {f"{prefix}Makefile": "all:\n\tg++ *.cpp\n", f"{prefix}main.cpp": text}

    def zip(self, files, compression=zipfile.ZIP_DEFLATED):
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", compression) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return data.getvalue()

    def tar(self, files, mode="w:gz"):
        data = io.BytesIO()
        with tarfile.open(fileobj=data, mode=mode) as archive:
            for name, content in files.items():
                content = content.encode() if isinstance(content, str) else content
                info = name if isinstance(name, tarfile.TarInfo) else tarfile.TarInfo(name)
                info.size = len(content)
                archive.addfile(info, io.BytesIO(content))
        return data.getvalue()

    def fresh(self):
        return self.home / f"place{next(self._numbers)}"

    def folder(self, files):
        top = self.fresh()
        top.mkdir()
        for name, content in files.items():
            (top / name).parent.mkdir(parents=True, exist_ok=True)
            (top / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return top

    def file(self, name, content):
        return self.folder({name: content}) / name

    def collect(self, source, **options):
        """A dictionary is collected as a zip."""
        source = self.file("download.zip", self.zip(source)) if isinstance(source, dict) else source
        return collect(source, self.fresh(), **options)

    def unpack(self, upload):
        return (upload if hasattr(upload, "unpack") else single(upload)).unpack(self.fresh())

    def read(self, upload):
        root = self.unpack(upload).root
        return {path.relative_to(root).as_posix(): path.read_text() for path in root.rglob("*") if path.is_file()}

    def ids(self, intake):
        return [upload.id for upload in intake.uploads]

    def told(self, intake):
        return {notice["subject"]: notice["text"] for notice in intake.notices}


@pytest.fixture
def kit(tmp_path):
    return Kit(tmp_path)
