"""Writes Stata formats 104 to 113, which no library writes, and checks that pandas reads the values that the test expects."""

import struct

import pandas as pd

for version in [104, 105, 108, 110, 111, 113]:
    order = ">" if version in (105, 111) else "<"
    name_size = 33 if version > 108 else 9
    title_size = 81 if version > 105 else 32

    def pack(layout, *values):
        return struct.pack(order + layout, *values)

    def texts(size, *words):
        return b"".join(word.encode("latin-1").ljust(size, b"\0") for word in words)

    # Before 113, the greatest value of a whole type is missing, and 101 is an ordinary byte.
    byte, int_, long = (101, 32741, 2147483621) if version == 113 else (127, 32767, 2147483647)
    double = 2.0**333 if version <= 105 else 2.0**1023
    high = 100 if version == 113 else 126
    rows = [
        (2, high, 70000, 0.1, 2.5, b"Oslo"),
        (-1, -5, -1, 1.5, -1.0, b"Gen\xe8ve"),
        (int_, byte, long, 2.0**127, double, b""),
    ]

    file = bytes([version, 1 if order == ">" else 2, 1, 0]) + pack("hi", 6, len(rows)) + texts(title_size, "")
    file += texts(18, "") if version > 104 else b""
    file += bytes([252, 251, 253, 254, 255, 7]) if version > 110 else b"iblfd" + bytes([127 + 7])
    file += texts(name_size, "grade", "tiny", "wide", "single", "double", "town") + bytes(2 * 7)
    file += texts(12 if version > 104 else 7, *["%9.0g"] * 5, "%7s")
    file += texts(name_size, "grades", *[""] * 5)
    file += texts(title_size, "Le niveau de la qualit\xe9", *[""] * 5)
    if version > 104:
        length = "i" if version > 108 else "h"
        note = texts(name_size, "_dta", "note") + b"x\0"
        file += pack("b" + length, 1, len(note)) + note + pack("b" + length, 0, 0)
    file += b"".join(pack("hbifd7s", *row) for row in rows)
    if version <= 105:
        file += pack("H", 2) + texts(10, "grades") + pack("hh", -1, 2) + texts(8, "bas", "\xe9lev\xe9")
    else:
        table = pack("6i", 2, 10, 0, 4, -1, 2) + b"bas\0\xe9lev\xe9\0"
        file += pack("i", len(table)) + texts(name_size + 3, "grades") + table

    path = f"packages/io/test/fixtures/old-{version}.dta"
    with open(path, "wb") as out:
        out.write(file)
    frame = pd.read_stata(path)
    assert list(frame.iloc[0]) == ["élevé", high, 70000, frame.single[0], 2.5, "Oslo"], frame
    assert list(frame.iloc[1]) == ["bas", -5, -1, 1.5, -1, "Genève"], frame
    assert frame.iloc[2, :5].isna().all(), frame
