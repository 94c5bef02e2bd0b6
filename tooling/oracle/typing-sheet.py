"""Checks that LibreOffice, recalculating the typing sheet, gives the segments that `apply` gives. Run it after a build."""
import csv
import json
import subprocess
import tempfile
from pathlib import Path

import openpyxl

ROOT = Path(__file__).resolve().parents[2]
PEOPLE = 120
FIRST_QUESTION_ROW = 9
# Answers that a spreadsheet could take for wildcards, formulas, numbers or dates.
AWKWARD = {"own": "own*", "rent": "=rent", "skilled": "01", "unskilled resident": "1-2", "real estate": "?"}


def chimap(folder, *args):
    command = ["node", ROOT / "apps/cli/bin/chimap.js", *args, "--json"]
    return json.loads(subprocess.run(command, cwd=folder, check=True, capture_output=True).stdout)


def write_rows(path, rows):
    with open(path, "w", newline="") as file:
        writer = csv.DictWriter(file, rows[0].keys())
        writer.writeheader()
        writer.writerows(rows)


with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    with open(ROOT / "packages/datasets/data/credit.csv") as file:
        rows = [{column: AWKWARD.get(answer, answer) for column, answer in row.items()} for row in csv.DictReader(file)]
    write_rows(folder / "all.csv", rows)
    chimap(folder, "lca", "all.csv", "--k", "4", "--name", "1==Steady", "--save", "model.json")
    tool = chimap(folder, "typing", "model.json", "all.csv", "--length", "6", "--save", "tool.json", "--out", "tool.xlsx")
    questions = [length["variable"] for length in tool["tables"]["lengths"][:6]]

    # Each person skips a different set of questions, and some skip too many.
    people = [
        {"who": i, **{question: "" if i % 2 and (i >> (q + 1)) & 1 else row[question] for q, question in enumerate(questions)}}
        for i, row in enumerate(rows[:PEOPLE])
    ]
    write_rows(folder / "people.csv", people)
    applied = chimap(folder, "apply", "tool.json", "people.csv")["tables"]["individuals"]
    expected = {one["row"] - 1: (one["cluster"], one["clusterName"]) for one in applied}

    book = openpyxl.load_workbook(folder / "tool.xlsx")
    for i, person in enumerate(people):
        form = book.copy_worksheet(book["Typing tool"])
        form.title = f"p{i}"
        for q, question in enumerate(questions):
            if person[question]:
                form.cell(FIRST_QUESTION_ROW + q, 2, person[question]).data_type = "s"
    book.save(folder / "filled.xlsx")
    convert = ["--headless", "--convert-to", "xlsx", "--outdir", "done", "filled.xlsx"]
    subprocess.run(["soffice", f"-env:UserInstallation={folder.as_uri()}/profile", *convert], cwd=folder, check=True, capture_output=True)

    done = openpyxl.load_workbook(folder / "done/filled.xlsx", data_only=True)
    for i in range(PEOPLE):
        found = (done[f"p{i}"]["B4"].value, done[f"p{i}"]["B5"].value or "")
        wanted = expected.get(i, ("Answer at least 3 of the questions", ""))
        assert found == wanted, f"Person {i}: the sheet gives {found}, and apply gives {wanted}."
    print(f"The sheet agrees with apply for {PEOPLE} people, of whom {PEOPLE - len(expected)} answered too little.")
