"""Plays trials of an exported body whose every cable is a muscle, as fast as MuJoCo can:  MODEL TRIALS

The export is made to match Fibra's motion. Here all that costs time for that is taken out: the step is Fibra's
own, contacts are the cheapest kind, and a muscle is a plain spring whose rest length moves, with no force limit.
"""

import sys

import mujoco
import numpy as np
from inputs import TRIAL_SECONDS

STEP = 1 / 240
STEPS_PER_MOVE = 8  # keeps Python's share of the time small


def stripped_model(file: str) -> mujoco.MjModel:
    spec = mujoco.MjSpec.from_file(file)
    spec.option.timestep = STEP
    spec.option.cone = mujoco.mjtCone.mjCONE_PYRAMIDAL
    spec.option.impratio = 1
    spec.option.solver = mujoco.mjtSolver.mjSOL_CG
    spec.option.tolerance = 1e-4
    for unused in ("MIDPHASE", "SENSOR", "LIMIT", "EQUALITY", "FRICTIONLOSS", "EULERDAMP"):
        spec.option.disableflags |= getattr(mujoco.mjtDisableBit, "mjDSBL_" + unused).value
    for geom in spec.geoms:
        geom.condim = 3
        geom.solref = [0.02, 1]
    for joint in spec.joints:
        joint.damping[0] = 0
    pull, springiness, damping = np.array([muscle.biasprm[:3] for muscle in spec.actuators]).T
    for muscle in list(spec.actuators):
        spec.delete(muscle)
    model = spec.compile()
    model.tendon_stiffness[:] = -springiness
    model.tendon_damping[:] = -damping
    model.tendon_lengthspring[:] = np.outer(-pull / springiness, [0, 1])
    return model


def main() -> None:
    model = stripped_model(sys.argv[1])
    data = mujoco.MjData(model)

    def gait(name: str) -> np.ndarray:
        return np.asarray(model.numeric("gait_" + name).data)

    times = np.arange(0, TRIAL_SECONDS, STEPS_PER_MOVE * STEP)[:, None]
    angles = 2 * np.pi * gait("tempo") * times
    moves = np.minimum(1, times / gait("ramp")) * (gait("cosine") * np.cos(angles) + gait("sine") * np.sin(angles))
    rest_lengths = model.tendon_lengthspring[:, 1]
    schedule = rest_lengths + moves
    for _ in range(int(sys.argv[2])):
        mujoco.mj_resetData(model, data)
        for lengths in schedule:
            rest_lengths[:] = lengths
            mujoco.mj_step(model, data, nstep=STEPS_PER_MOVE)
        if data.warning.number.any():
            sys.exit("MuJoCo found its simulation unstable")


if __name__ == "__main__":
    main()
