"""Pours a heap of grains for each of several frictions, and plots the slope at which it rests."""

import argparse
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

import sunaba

RADIUS = 0.05  # m
RATE = 40  # grains a second


def angle_of_repose(friction: float, seed: int, grains: int) -> float:
    """In degrees. Discs that could roll freely would make no heap at all, so these resist it."""
    spout = 2.1 * RADIUS * grains**0.5  # m; just above the steepest heap, which would block it
    box = sunaba.Sandbox.from_toml(f"""
        kind = "world"
        seed = {seed}
        world = {{friction = {friction}, rolling_resistance = 0.25}}
        plane = [{{point = [0, 0], normal = [0, 1], friction = 1}}]
        [[emitter]]
        box = [[-0.2, {spout}], [0.2, {spout + 0.4}]]
        count = {grains}
        radius = [{0.8 * RADIUS}, {RADIUS}]
        rate = {RATE}
    """)
    box.step(60 * (grains // RATE + 6))

    # In a triangle, the median height over the median distance from the middle is the slope. Stray grains hardly count.
    state = box.state()
    return float(np.degrees(np.arctan2(np.median(state.y), np.median(np.abs(state.x - np.median(state.x))))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path, help="where the plot goes, such as repose.png")
    parser.add_argument("--frictions", type=float, nargs="+", default=[0.1, 0.2, 0.3, 0.5, 0.7, 1.0])
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--grains", type=int, default=300)
    options = parser.parse_args()

    angles = []
    for friction in options.frictions:
        angles.append([angle_of_repose(friction, seed, options.grains) for seed in range(options.seeds)])
        print(f"friction {friction}: {np.mean(angles[-1]):.1f} degrees", flush=True)

    plt.plot(options.frictions, angles, ".", color="tan")
    plt.plot(options.frictions, np.mean(angles, axis=1), "o-", color="saddlebrown", label="a heap, mean of the seeds")
    friction_range = np.linspace(0, max(options.frictions))
    plt.plot(friction_range, np.degrees(np.arctan(friction_range)), ":", color="grey", label="one block on a slope")
    plt.xlabel("Friction between grains")
    plt.ylabel("Angle of repose, degrees")
    plt.legend()
    plt.savefig(options.picture)


if __name__ == "__main__":
    main()
