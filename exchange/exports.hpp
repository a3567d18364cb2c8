// A grown tensegrity in other programs' formats. Each function returns the bytes of one file.
#pragma once

#include <string>

#include "world/tensegrity/tensegrity.hpp"

namespace fibra {

// MuJoCo's MJCF, in the first held-out trial's starting pose. Muscles are actuators, and the gait is data.
[[nodiscard]] std::string to_mjcf(const Tensegrity& creature);

// Binary glTF 2.0, animated through the first held-out trial.
[[nodiscard]] std::string to_glb(const Tensegrity& creature);

// An NTRTsim structure file, which imports as the same body. It has no gait.
[[nodiscard]] std::string to_ntrt(const Tensegrity& creature);

// CSV, with a row for each part to cut. `scale` multiplies lengths; stiffness and density stay as they are.
[[nodiscard]] std::string to_cut_list(const Tensegrity& creature, double scale = 1);

}  // namespace fibra
