"""Writes one workbook with openpyxl, and has LibreOffice (soffice) save it as .xls and .ods."""

import datetime
import pathlib
import subprocess
import tempfile

import openpyxl

folder = pathlib.Path(__file__).parents[2] / "packages/io/test/fixtures"
book = openpyxl.Workbook()
hidden = book.active
hidden.title = "Lists"
hidden.sheet_state = "hidden"
for number in range(30):
    hidden.append([f"item {number}", number, number])

sheet = book.create_sheet("Données")
book.active = 1
sheet.append(["drink", "code", "share", "day", "time", "amount", "sum", "ticked"])
sheet.append(["Café 東京", "007", 0.07, datetime.date(2024, 3, 1), datetime.time(14, 30), -1234.5, "=1+1", True])
sheet.append([None, "1", 0.5, datetime.datetime(1959, 12, 31, 10, 20, 30), None, 0.3, "=1/0", False])
sheet.append(["Tea", "1", 0.5, None, None, 2, 3, False])
sheet.merge_cells("A2:A3")
for row in range(2, 5):
    sheet[f"C{row}"].number_format = "0%"
    sheet[f"H{row}"].number_format = '"TRUE";"TRUE";"FALSE"'
    sheet[f"F{row}"].number_format = "[>100]0.0;[<-5]0.00;0"

with tempfile.TemporaryDirectory() as scratch:
    path = pathlib.Path(scratch) / "calc.xlsx"
    book.save(path)
    for extension in ["xls", "ods"]:
        profile = f"-env:UserInstallation=file://{scratch}/profile"
        subprocess.run(["soffice", profile, "--headless", "--convert-to", extension, "--outdir", folder, path], check=True)
