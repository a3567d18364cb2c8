"""Plays trials of a model from `fibra export` in MuJoCo, as fast as MuJoCo can:  mujoco_trials.py MODEL TRIALS

The export's options match Fibra's contacts. These are MuJoCo's cheapest stable ones, at Fibra's step.
"""

import sys

import mujoco
import numpy as np
from inputs import TRIAL_SECONDS

STEP = 1 / 240
STEPS_PER_MOVE = 8  # keeps Python's share of the time small


def main() -> None:
    spec = mujoco.MjSpec.from_file(sys.argv[1])
    spec.option.timestep = STEP
    spec.option.cone = mujoco.mjtCone.mjCONE_PYRAMIDAL
    spec.option.impratio = 1
    for geom in spec.geoms:
        geom.condim = 3
        geom.solref = [0.02, 1]
    model = spec.compile()
    data = mujoco.MjData(model)

    def gait(name: str) -> np.ndarray:
        return np.asarray(model.numeric("gait_" + name).data)

    times = np.arange(0, TRIAL_SECONDS, STEPS_PER_MOVE * STEP)[:, None]
    angles = 2 * np.pi * gait("tempo") * times
    moves = np.minimum(1, times / gait("ramp")) * (gait("cosine") * np.cos(angles) + gait("sine") * np.sin(angles))
    for _ in range(int(sys.argv[2])):
        mujoco.mj_resetData(model, data)
        for move in moves:
            data.ctrl = move
            mujoco.mj_step(model, data, nstep=STEPS_PER_MOVE)
        if data.warning.number.any():
            sys.exit("MuJoCo found its simulation unstable")


if __name__ == "__main__":
    main()
