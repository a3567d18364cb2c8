#include "world/tasks/walk.hpp"

#include "world/tasks/built_in.hpp"

namespace fibra {

TaskKind walk_task() {
  return task_kind<WalkSettings, Walk>({.name = "walk", .unit = "m/s", .is_speed = true});
}

}  // namespace fibra
