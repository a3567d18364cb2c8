"""Plays a gait from `fibra export -o MODEL.xml` in MuJoCo, and prints its speed and its height at the end."""

import argparse
import json

import mujoco
import numpy as np

TICK = 1 / 60  # s; Fibra sets its muscles this often, and moves them evenly in between


def gait_at(model: mujoco.MjModel, time: float) -> np.ndarray:
    """Each muscle's wanted change of rest length, in metres."""
    ramp = model.numeric("gait_ramp").data[0]
    angle = 2 * np.pi * model.numeric("gait_tempo").data[0] * time
    swing = model.numeric("gait_cosine").data * np.cos(angle) + model.numeric("gait_sine").data * np.sin(angle)
    return np.asarray(swing * (time / ramp if time < ramp else 1))


def play(model: mujoco.MjModel, data: mujoco.MjData, seconds: float, passive: bool) -> np.ndarray:
    """Moves on by some seconds, and returns the centre of mass."""
    steps = round(TICK / model.opt.timestep)
    for _ in range(round(seconds / TICK)):
        change = np.zeros(model.nu)
        if model.nu > 0 and not passive:
            most = model.numeric("gait_speed").data * TICK
            change = np.clip(gait_at(model, data.time + TICK) - data.ctrl, -most, most)
        for _ in range(steps):
            mujoco.mj_step(model, data)
            data.ctrl += change / steps
    mujoco.mj_forward(model, data)
    return np.array(data.subtree_com[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="the exported .xml file")
    parser.add_argument("--passive", action="store_true", help="leave the muscles at rest")
    parser.add_argument("--warmup", type=float, default=2, help="seconds before the speed is measured")
    parser.add_argument("--duration", type=float, default=10, help="seconds over which it is measured")
    arguments = parser.parse_args()

    model = mujoco.MjModel.from_xml_path(arguments.model)
    data = mujoco.MjData(model)
    start = play(model, data, arguments.warmup, arguments.passive)
    end = play(model, data, arguments.duration, arguments.passive)
    if data.warning.number.any():
        raise SystemExit("MuJoCo found the motion unstable")
    print(json.dumps({"speed": np.linalg.norm((end - start)[:2]) / arguments.duration, "height": end[2]}))


if __name__ == "__main__":
    main()
