"""Times PySPH's own dam break and the same one in Sunaba, and lays both fronts beside the measured one.

The column is 1 m wide and 2 m high, with particles 0.03 m apart, in a tank 4 m long. The run ends
just before the water gets to the far wall.
"""

import csv
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

SPACING = 0.03
TICKS = 36
ROUNDS = 3
SEEDS = 5
TIME_UNIT = 1 / math.sqrt(2 * 9.81)
# Martin and Moyce (1952), as digitised in PySPH: the time in those units, and the front in metres.
MEASURED = [(0.832, 1.217), (1.219, 1.474), (1.997, 2.292), (2.547, 2.995)]

# PySPH's artificial viscosity, alpha h c / 8, in m^2/s.
ITS_VISCOSITY = 0.1 * 1.3 * SPACING * 10 * math.sqrt(2 * 9.81 * 2) / 8

SCENE = """kind = "world"
world = {{bounds = [[0, 0], [4, 4]], density = 1000}}
liquid = [{{name = "water", box = [[0, 0], [1.02, 2.01]], spacing = {}, viscosity = {}}}]
plot = [{{y = "water.right"}}]
"""

Front = tuple[list[float], list[float]]


def seconds_of(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True, env={**os.environ, "OMP_NUM_THREADS": "2"})
    return time.perf_counter() - start


def run_pysph(folder: Path, steps_a_file: int) -> float:
    """Returns the time of its solver alone, without that of compiling it."""
    example = [sys.executable, "-m", "pysph.examples.dam_break_2d", "--openmp", "--quiet"]
    seconds_of([*example, "--tf", str(TICKS / 60), "--pfreq", str(steps_a_file), "-d", str(folder)])
    return float(json.loads((folder / "dam_break_2d.info").read_text())["cpu_time"])


def front_of_pysph(folder: Path) -> Front:
    run_pysph(folder, 50)
    results = np.load(folder / "results.npz")
    places = results["x_max"]
    return list(results["t"]), list(places - places[0] + 1)


def run_sunaba(program: str, scene: Path) -> float:
    """Returns the time of its ticks, without that of starting and of compiling its shaders."""
    whole, first = (seconds_of([program, "run", str(scene), "--ticks", str(n)]) for n in (TICKS, 1))
    return (whole - first) * TICKS / (TICKS - 1)


def front_of_sunaba(program: str, scene: Path) -> Front:
    """Returns the mean of several seeds, since the foremost particle is a matter of chance."""
    curve = scene.with_suffix(".csv")
    command = [program, "run", str(scene), "--ticks", str(TICKS), "--plots", str(curve)]
    runs = []
    for seed in range(SEEDS):
        seconds_of([*command, "--set", f"seed={seed}"])
        with curve.open() as file:
            rows = list(csv.DictReader(file))
        runs.append([float(row["water.right"]) for row in rows])
    places = [statistics.mean(of_tick) for of_tick in zip(*runs, strict=True)]
    return [float(row["time"]) / TIME_UNIT for row in rows], [x - places[0] + 1 for x in places]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        scenes = {"Sunaba": folder / "water.toml", "Sunaba, as viscous": folder / "thick.toml"}
        for scene, viscosity in zip(scenes.values(), (0, ITS_VISCOSITY), strict=True):
            scene.write_text(SCENE.format(SPACING, viscosity))
        fronts = {name: front_of_sunaba(sys.argv[1], scene) for name, scene in scenes.items()}
        fronts["PySPH"] = front_of_pysph(folder)
        rounds = [
            [*(run_sunaba(sys.argv[1], scene) for scene in scenes.values()), run_pysph(folder, 10**6)]
            for _ in range(ROUNDS)
        ]
    for index, (engine, front) in enumerate(fronts.items()):
        shares = [float(np.interp(t, *front)) / x - 1 for t, x in MEASURED]
        leads = ", ".join(f"{share:+.1%}" for share in shares)
        miss = statistics.mean(abs(share) for share in shares)
        seconds = statistics.median(times[index] for times in rounds)
        ratio = statistics.median(times[index] / times[0] for times in rounds)
        print(f"{engine:<20}{seconds:7.2f} s{ratio:7.1f} x   ahead by {leads}; mean miss {miss:.1%}")


if __name__ == "__main__":
    main()
