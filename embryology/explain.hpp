#pragma once

#include "embryology/growth.hpp"

namespace fibra {

[[nodiscard]] Explanation explain_growth(const Embryo& embryo, const Brain& brain);

}  // namespace fibra
