"""Downloads and gradebook files, as the tests make and read them."""

import csv
import io
import json
import zipfile

import openpyxl


def notebook(text="x"):
    return json.dumps({"cells": [{"source": text}], "nbformat": 4}).encode()


NB = notebook()


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def write(root, files):
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return root


def names(download):
    return {student.id: [file.name for file in student.files] for student in download.students}


def parsed(text):
    return list(csv.reader(io.StringIO(text, newline="")))


def text(rows, delimiter=","):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter).writerows(rows)
    return buffer.getvalue()


def workbook(rows):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cell in (cell for row in book.active.rows for cell in row if cell.data_type == "f"):
        cell.data_type = "s"
    book.save(buffer)
    return buffer.getvalue()


def titled(rows):
    return [["Marks, autumn", "2026"], [], *([cell or "" for cell in ["", *row]] for row in rows), ["", ""]]


SAVED = {
    "plain": lambda rows: text(rows).encode(),
    "BOM": lambda rows: text(rows).encode("utf-8-sig"),
    "UTF-16 tabs": lambda rows: text(rows, "\t").encode("utf-16"),
    "semicolons": lambda rows: ("sep=;\n" + text(rows, ";")).encode(),
    "titles": lambda rows: text(titled(rows)).encode(),
    "xlsx": lambda rows: workbook(titled(rows)),
}


def cells(filled):
    return parsed(filled.data.decode("utf-8-sig"))
