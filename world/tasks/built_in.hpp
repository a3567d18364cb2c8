#pragma once

#include "world/tensegrity/task.hpp"

namespace fibra {

[[nodiscard]] TaskKind walk_task();

}  // namespace fibra
