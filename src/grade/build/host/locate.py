"""Prints where this Python and its libraries are, for build/search.rs."""

import csv
import glob
import os
import site
import sys

print("executable:", sys.executable)
print("base:", getattr(sys, "_base_executable", ""))
print("user base:", site.getuserbase())
print("user site:", site.getusersitepackages())

# pip lists the files of each library that it installs in a RECORD.
for folder in filter(os.path.isabs, os.environ.get("PYTHONPATH", "").split(os.pathsep)):
    for record in glob.glob(glob.escape(folder) + "/*.dist-info/RECORD"):
        with open(record, encoding="utf-8", errors="replace", newline="") as file:
            names = {row[0].split("/")[0] for row in csv.reader(file) if row}
        for name in sorted(names - {"", ".", "..", "bin", "__pycache__"}):
            print("library:", os.path.join(folder, name))
