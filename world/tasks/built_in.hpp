#pragma once

#include "world/tensegrity/task.hpp"

namespace fibra {

// Each is in the file of its name.
[[nodiscard]] TaskKind walk_task();
[[nodiscard]] TaskKind light_task();
[[nodiscard]] TaskKind trail_task();
[[nodiscard]] TaskKind edge_task();
[[nodiscard]] TaskKind terrain_task();
[[nodiscard]] TaskKind jump_task();
[[nodiscard]] TaskKind push_task();

}  // namespace fibra
