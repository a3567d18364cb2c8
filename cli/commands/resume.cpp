#include "cli/running.hpp"

namespace fibra {
namespace {

int resume(const Arguments& arguments, Executor& executor) {
  if (arguments.has("--set")) {
    refuse(
        "--set {}: a run keeps its settings; to go on under others, use `fibra evolve --from RUN --set ...`",
        arguments.text("--set"));
  }
  return carry_on(arguments.text("RUN"), read_limits(arguments), arguments, executor);
}

}  // namespace

Command resume_command() {
  return {"resume", "Go on with a run", {run_option, generations_option, for_option}, on_all_ranks(resume)};
}

}  // namespace fibra
