"""Builds the Python module with CMake. pyproject.toml says the rest."""

import re
from pathlib import Path

from skbuild import setup

setup(
    version=re.findall(r"project\(sunaba VERSION (\S+)", Path("CMakeLists.txt").read_text(encoding="utf-8"))[0],
    packages=["sunaba"],
    package_dir={"": "python"},
    package_data={"sunaba": ["py.typed", "*.pyi"]},
    cmake_install_dir="python/sunaba",
    cmake_args=["-DSUNABA_PYTHON=ON", "-DSUNABA_PROGRAM=OFF", "-DSUNABA_TESTS=OFF"],
)
