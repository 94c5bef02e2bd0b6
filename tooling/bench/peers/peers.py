"""python peers.py TASK FILE: times one call on coded columns, and prints one line of JSON."""

import json
import resource
import statistics
import sys
import time

import numpy as np
import polars as pl

Columns = list[np.ndarray]

# Counts up to 2^24 are exact in single precision, and a block of this many rows stays in the cache.
BLOCK = 8192


def burt_of(columns: Columns) -> tuple[np.ndarray, np.ndarray]:
    """The Burt table, which BLAS counts block by block, and where each variable's categories start."""
    categories = [np.arange(int(column.max()) + 1, dtype=column.dtype).reshape(-1, 1) for column in columns]
    starts = np.cumsum([0, *map(len, categories)])
    burt = np.zeros((starts[-1], starts[-1]))
    space = np.empty((starts[-1], BLOCK), np.float32)
    for top in range(0, len(columns[0]), BLOCK):
        indicator = space[:, : len(columns[0][top : top + BLOCK])]
        for column, own, part in zip(columns, categories, np.split(indicator, starts[1:-1])):
            part[:] = own == column[top : top + BLOCK]
        burt += indicator @ indicator.T
    return burt, starts


def mca(columns: Columns, with_rows: bool = True) -> list[float]:
    n, q = len(columns[0]), len(columns)
    burt, starts = burt_of(columns)
    p = burt.diagonal() / n
    values, vectors = np.linalg.eigh((burt / n - np.outer(p, p)) / np.sqrt(np.outer(p, p)) / q)
    values, vectors = values[:-6:-1], vectors[:, :-6:-1]
    if not with_rows:
        return list(values)
    # What each category adds to a row's five coordinates, and to its squared distance from the centre.
    additions = np.column_stack([vectors / np.sqrt(p * q)[:, None], 1 / (q * p)])
    totals = np.zeros((n, 6))
    lookups = np.split(additions, starts[1:-1])
    for top in range(0, n, BLOCK):
        for column, lookup in zip(columns, lookups):
            totals[top : top + BLOCK] += lookup.take(column[top : top + BLOCK], axis=0)
    squares = totals[:, :5] ** 2
    cos2 = squares / (totals[:, 5:] - 1)
    contributions = squares / (n * values)
    return [*values, cos2[0, 0], contributions[0, 0]]


def screen(columns: Columns) -> list[float]:
    from scipy.special import chdtrc

    n = len(columns[0])
    burt, starts = burt_of(columns)
    expected = np.outer(burt.diagonal(), burt.diagonal()) / n
    sums = np.add.reduceat(np.add.reduceat((burt - expected) ** 2 / expected, starts[:-1], 0), starts[:-1], 1)
    pairs = np.triu_indices(len(columns), 1)
    df = np.outer(np.diff(starts) - 1, np.diff(starts) - 1)
    return [len(pairs[0]), sums[pairs].sum(), chdtrc(df[pairs], sums[pairs]).sum()]


def ca(columns: Columns) -> list[float]:
    from scipy import sparse
    from scipy.sparse.linalg import svds

    rows, terms, counts = columns
    row_roots, term_roots = (np.sqrt(np.bincount(codes, counts)) for codes in (rows, terms))
    scaled = sparse.csr_array((counts / row_roots[rows] / term_roots[terms], (rows, terms)))
    # The largest singular value is the trivial 1.
    left, values, right = svds(scaled, k=6, rng=1)
    coordinates = [vectors * values / roots[:, None] for vectors, roots in ((left, row_roots), (right.T, term_roots))]
    assert all(np.isfinite(side).all() for side in coordinates)
    return list(np.sort(values)[-2::-1] ** 2)


def kmodes(columns: Columns) -> list[float]:
    from kmodes.kmodes import KModes

    return [KModes(n_clusters=8, random_state=1).fit(np.column_stack(columns).astype(int)).cost_]


def coded(column: pl.Series) -> np.ndarray:
    """Labels as the smallest integers that hold them. Counts stay as they are."""
    if column.dtype != pl.String:
        return column.to_numpy()
    return column.cast(pl.Enum(column.unique().sort())).to_physical().to_numpy()


# The quick ones are repeated, as ours are.
TASKS = {"mca": (mca, 3), "mca-once": (lambda columns: mca(columns, False), 1), "screen": (screen, 3), "ca": (ca, 9), "kmodes": (kmodes, 1)}

task, repeats = TASKS[sys.argv[1]]
path = sys.argv[2]
frame = pl.read_parquet(path) if path.endswith(".parquet") else pl.read_csv(path)
data = [coded(column) for column in frame]
times = []
for _ in range(repeats):
    started = time.perf_counter()
    answer = task(data)
    times.append(time.perf_counter() - started)
megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
print(json.dumps({"seconds": statistics.median(times), "megabytes": megabytes, "answer": [float(value) for value in answer]}))
