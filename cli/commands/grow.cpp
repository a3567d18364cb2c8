#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "lab/anatomy.hpp"
#include "lab/subject/subject.hpp"

namespace fibra {
namespace {

int do_grow(const Arguments& arguments) {
  const Subject subject = find_subject(arguments.text("SUBJECT"), arguments.overrides());
  for (const std::string& notice : subject.notices) tell(notice);
  const Tensegrity creature = grow_tensegrity(subject);
  if (arguments.json()) {
    print_json(body_json(creature));
  } else {
    fmt::print("{}", body_text(creature));
  }
  return 0;
}

}  // namespace

Command grow_command() {
  return {"grow", "List a creature's grown body, settled and weightless", {subject_option}, do_grow};
}

}  // namespace fibra
