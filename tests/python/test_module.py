"""The installed module. tests/outside/python runs these."""

import ast
import csv
import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import sunaba

GROUND = """
kind = "world"
plane = [{name = "floor", point = [0, 0], normal = [0, 1]}]
rigid = [{name = "crate", shape = "box", size = [1, 1], position = [3, 0.5], mass = 2}]
"""


def test_it_runs_as_the_program_does(tmp_path):
    flags = ["--set", "world.count=300", "--set", "world.friction=0.3", "--state", tmp_path / "state.csv"]
    printed = subprocess.check_output([os.environ["SUNABA_PROGRAM"], "run", "pile", "--ticks", "30", *flags], text=True)
    box = sunaba.Sandbox("pile", {"world.count": np.int32(300), "world.friction": 0.3})
    box.step(30)
    assert printed == f"hash {box.hash()}\n"
    assert (box.tick, box.time) == (30, 0.5)
    with (tmp_path / "state.csv").open() as file:
        rows = list(csv.DictReader(file))
    state = box.state()
    assert state.dtype.names == tuple(rows[0])
    assert state.id.dtype == np.int64
    np.testing.assert_allclose(state.y, [float(row["y"]) for row in rows], rtol=1e-6)


def test_a_picture_has_straight_alpha_and_its_top_row_first():
    box = sunaba.Sandbox.from_toml(
        'kind = "world"\nview.transparent = true\nworld.bounds = [[0, 0], [4, 4]]\n'
        'ball = [{position = [2, 3], radius = 0.8, colour = "#FF0000"}]'
    )
    pixels = box.picture(64, 48)
    assert (pixels.shape, pixels.dtype) == ((48, 64, 4), np.uint8)
    assert pixels[12, 32, 3] == 255
    assert pixels[36, 32, 3] == 0
    rim = pixels[(pixels[..., 3] > 30) & (pixels[..., 3] < 128)]
    assert (rim[:, 0] > rim[:, 3]).any()


def test_a_ball_is_added_pushed_and_removed():
    box = sunaba.Sandbox.from_toml(GROUND)
    ball = box.add("ball", position=np.array([1, 2]), radius=0.1, mass=0.5, name="süß")
    box.push(ball, impulse=[0, 1])
    assert box.state_of(ball).velocity == (0, 2, 0)
    assert {ball: 1}[box.find("süß")] == 1
    box.watch(ball)
    (landing,) = box.step(90)
    assert (landing.a, box.name_of(landing.b), landing.began) == (ball, "floor", True)
    saved = box.save()
    box.remove(ball)
    assert ball not in box
    with pytest.raises(sunaba.InputError, match="stale"):
        box.push(ball, [0, 1])
    box.restore(saved)
    assert box.state().y == pytest.approx([0.1], abs=0.002)


def test_bodies_are_read_hit_by_rays_joined_and_set(tmp_path):
    (tmp_path / "ground.toml").write_text(GROUND)
    box = sunaba.Sandbox(tmp_path / "ground.toml", {"crate.position": (5, 2)})
    hit = box.cast_ray([0, 2], [1, 0])
    assert (hit.id, hit.distance) == (box.find("crate"), pytest.approx(4.5))
    assert box.cast_ray([0, 2], [1, 0], length=4) is None
    box.add("joint", type="weld", a=hit.id, at=[5, 2])
    box.set("crate.mass", 7)
    box.set("world.gravity", [0, -5])
    box.step(30)
    (crate,) = box.rigids()
    assert (crate["name"], crate.mass, crate.time) == ("crate", 7, 0.5)
    assert crate.y == pytest.approx(2, abs=0.01)
    assert box.value("world.gravity") == [0, -5]
    assert len(box.state()) == 0
    box.step(2, [sunaba.Pointer([5, 2], radius=0.1, tool="erase")])
    assert box.find_all("crate") == []


def test_bad_input_names_its_cause():
    box = sunaba.Sandbox.from_toml(GROUND)
    with pytest.raises(ValueError, match="the nearest is radius"):
        box.add("ball", position=[0, 1], radios=1)
    with pytest.raises(sunaba.InputError, match="radius"):
        box.add("ball", position=[0, 1], radius=float("nan"))
    with pytest.raises(TypeError, match="None"):
        box.add("ball", position=None, radius=1)
    endless = []
    endless.append(endless)
    with pytest.raises(sunaba.InputError, match="nested"):
        box.add("ball", position=endless, radius=1)
    with pytest.raises(sunaba.Error, match="there is no scene"):
        sunaba.Sandbox("pyle")


def test_another_thread_or_a_fork_is_refused():
    box = sunaba.Sandbox.from_toml(GROUND)
    with ThreadPoolExecutor() as pool, pytest.raises(sunaba.Error, match="thread"):
        pool.submit(box.step).result()

    def step_in_child():
        with pytest.raises(sunaba.Error, match="spawn"):
            box.step()

    child = multiprocessing.get_context("fork").Process(target=step_in_child)
    child.start()
    child.join()
    assert child.exitcode == 0


def test_the_stub_has_the_names_of_the_module():
    stub = ast.parse((Path(sunaba.__file__).parent / "_native.pyi").read_text())
    classes = {node.name: node for node in stub.body if isinstance(node, ast.ClassDef)}
    assert sorted(classes) == sunaba.__all__
    for name, node in classes.items():
        typed = {getattr(member, "name", "_") for member in node.body}
        assert {n for n in typed if n[0] != "_"} == {n for n in vars(getattr(sunaba, name)) if n[0] != "_"}


def test_the_example_finds_that_friction_makes_a_heap_steeper(tmp_path):
    example = Path(__file__).parents[2] / "examples/python/repose.py"
    options = ["--frictions", "0.1", "0.8", "--seeds", "2", "--grains", "300"]
    printed = subprocess.check_output([sys.executable, example, tmp_path / "plot.png", *options], text=True)
    slippery, rough = (float(line.split()[2]) for line in printed.splitlines())
    assert 0 < slippery < rough - 8
    assert rough < 50
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
