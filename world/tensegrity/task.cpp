#include "world/tensegrity/task.hpp"

#include "world/registry.hpp"
#include "world/tasks/built_in.hpp"

namespace fibra {
namespace {

Registry<TaskKind>& registry() {
  static Registry<TaskKind> kinds{walk_task(),    light_task(), trail_task(), edge_task(),
                                  terrain_task(), jump_task(),  push_task()};
  return kinds;
}

}  // namespace

void register_task(TaskKind kind) { registry().add(std::move(kind)); }

const TaskKind& describe_task(Keys& keys) {
  const TaskKind& kind = registry().choose(keys, "task.name", "What the score rewards");
  kind.describe(keys);
  return kind;
}

}  // namespace fibra
