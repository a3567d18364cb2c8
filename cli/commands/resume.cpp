#include "cli/running.hpp"

namespace fibra {
namespace {

int do_resume(const Arguments& arguments, Executor& executor) {
  arguments.forbid(
      "--set", "a run keeps its settings; to go on under others, use `fibra evolve --from RUN --set ...`");
  return carry_on(arguments.text("RUN"), read_limits(arguments), arguments, executor);
}

}  // namespace

Command resume_command() {
  return {
      "resume", "Go on with a run", {run_option, generations_option, for_option}, on_all_ranks(do_resume)};
}

}  // namespace fibra
