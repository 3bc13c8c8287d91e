"""Pours a heap of grains for each of several frictions, and plots the slope at which it rests."""

import argparse
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

import sunaba

RADIUS = 0.05  # m


def angle_of_repose(friction: float, seed: int, grains: int) -> float:
    """In degrees. Discs that could roll freely would make no heap at all, so these resist it."""
    box = sunaba.Sandbox.from_toml(f"""
        kind = "world"
        seed = {seed}
        world = {{friction = {friction}, rolling_resistance = 0.5}}
        plane = [{{point = [0, 0], normal = [0, 1], friction = 1}}]
        emitter = [{{box = [[-0.2, 2], [0.2, 2.4]], count = {grains}, radius = [0.04, {RADIUS}], rate = 40}}]
    """)
    while len(box.state()) < grains:
        box.step(60)
    box.step(240)

    # The heap's outline is the highest grain in each strip. Its rounded top and its thin foot are left out.
    state = box.state()
    strips = (np.abs(state.x - np.median(state.x)) / (4 * RADIUS)).astype(int)
    heights = np.zeros(strips.max() + 1)
    np.maximum.at(heights, strips, state.y)
    flank = np.flatnonzero((heights > 0.2 * heights.max()) & (heights < 0.9 * heights.max()))
    return float(np.degrees(np.arctan(-np.polyfit(4 * RADIUS * flank, heights[flank], 1)[0])))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path, help="where the plot goes, such as repose.png")
    parser.add_argument("--frictions", type=float, nargs="+", default=[0.1, 0.2, 0.3, 0.5, 0.7, 1.0])
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--grains", type=int, default=600)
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
