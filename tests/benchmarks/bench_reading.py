"""arms.read beside pandas on the same files: median time waited, and peak memory."""

import contextlib
import csv
import io
import tempfile
import time
import tracemalloc
from functools import partial
from pathlib import Path
from timeit import timeit

import numpy as np
import pandas as pd
import pyreadstat
from jupyter_client.manager import run_kernel

import armshelpers as arms

PEERS = {".csv": "read_csv", ".xlsx": "read_excel", ".sav": "read_spss"}


def survey(n):
    random = np.random.default_rng(0)
    columns = {"id": np.arange(1, n + 1), "group": random.choice(["control", "low", "high"], n)}
    columns |= {f"item{i}": random.integers(1, 8, n) for i in range(10)}
    columns |= {f"score{i}": random.normal(50, 10, n).round(3) for i in range(8)}
    table = pd.DataFrame(columns)
    table.loc[random.random(n) < 0.02, "score7"] = np.nan
    return table


def answers(n):
    random = np.random.default_rng(0)
    scale = ["Disagree", "Neutral", "Agree", "Strongly agree"]
    words = ["I", "felt", "quite", "calm,", "but", "tired", "after", "the", "long", "task"]
    columns = {f"item{i}": random.choice(scale, n) for i in range(12)}
    columns |= {f"open{i}": list(map(" ".join, random.choice(words, (n, 10)))) for i in range(3)}
    return pd.DataFrame(columns)


def cases(folder):
    """Each case's name, rows, file and the arguments with which pandas reads it."""
    path = folder / "survey.csv"
    for n in (100, 1_000, 10_000, 100_000, 400_000):
        survey(n).to_csv(path, index=False)
        yield "Clean CSV", n, path, {}
    for n in (1_000, 10_000):
        items = np.random.default_rng(0).integers(1, 8, (n, 200))
        pd.DataFrame(items).add_prefix("item").to_csv(path, index=False)
        yield "Clean CSV, 200 columns", n, path, {}
    for n in (1_000, 20_000):
        answers(n).to_csv(path, index=False)
        yield "Clean CSV, all text", n, path, {}
    n = 100_000
    table = survey(n)
    times = pd.date_range("2024-01-01", periods=n, freq="min")
    table.assign(id="R_" + table["id"].astype(str), time=times).to_csv(path, index=False)
    yield "Clean CSV, text ids and times", n, path, {}
    table.to_csv(path, index=False, encoding="utf-8-sig", lineterminator="\r\n")
    yield "Clean CSV, as Excel saves UTF-8", n, path, {}
    table.to_csv(path, index=False, na_rep="NA", quoting=csv.QUOTE_NONNUMERIC)
    yield "Clean CSV, text in quotes", n, path, {}
    table.to_csv(path, index=False, sep=";", decimal=",")
    yield "Semicolons, decimal commas", n, path, {"sep": ";", "decimal": ","}
    path.write_text(table.to_csv(index=False).replace("\n99,", "\n\n99,"), newline="")
    yield "CSV with an empty row", n, path, {}
    table.assign(remark="two\nlines").to_csv(path, index=False)
    yield "CSV with line breaks in cells", n, path, {}
    path.write_text(table.to_csv(index=False) + "0,low\n", newline="")
    yield "CSV with a short row", n, path, {}
    n = 10_000
    table = survey(n)
    table.assign(height='70"').to_csv(path, index=False, quoting=csv.QUOTE_NONE, quotechar="'")
    yield "CSV with stray quotes", n, path, {}
    table.to_csv(path, index=False, sep=" ", na_rep="NA")
    yield "Spaces between cells", n, path, {"sep": " "}
    table.to_excel(folder / "survey.xlsx", index=False)
    yield "Excel", n, folder / "survey.xlsx", {"engine": "calamine"}
    pyreadstat.write_sav(table, folder / "survey.sav")
    yield "SPSS", n, folder / "survey.sav", {}


def side_by_side(ours, theirs):
    """The two medians, from taking turns for a second or more."""
    runs, until = [], time.perf_counter() + 1
    while len(runs) < 7 or time.perf_counter() < until:
        runs.append([timeit(ours, number=1), timeit(theirs, number=1)])
    return np.median(runs, axis=0)


def peak_megabytes(path):
    tracemalloc.start()
    arms.read(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def main():
    print("| File | Rows | MB | arms.read (ms) | pandas (ms) | Ratio | As a cell | Our peak MB |")
    print("|---|---:|---:|---:|---:|---:|---:|---:|")
    with tempfile.TemporaryDirectory() as folder, run_kernel() as kernel:

        def cell(code):
            assert kernel.execute(code, reply=True)["content"]["status"] == "ok", code

        cell("import armshelpers as arms, pandas as pd")
        for name, n, path, arguments in cases(Path(folder)):
            peer = PEERS[path.suffix]
            with contextlib.redirect_stdout(io.StringIO()):
                ours, theirs = side_by_side(
                    partial(arms.read, path), partial(getattr(pd, peer), path, **arguments)
                )
                memory = peak_megabytes(path)
            our_cell, their_cell = side_by_side(
                partial(cell, f"table = arms.read({str(path)!r})"),
                partial(cell, f"table = pd.{peer}({str(path)!r}, **{arguments})"),
            )
            print(
                f"| {name} | {n:,} | {path.stat().st_size / 1e6:.1f} | {ours * 1e3:.1f} "
                f"| {theirs * 1e3:.1f} | {ours / theirs:.2f} | {our_cell / their_cell:.2f} "
                f"| {memory:.0f} |"
            )


if __name__ == "__main__":
    main()
