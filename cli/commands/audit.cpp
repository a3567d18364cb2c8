#include "lab/audit/audit.hpp"

#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/terminal.hpp"

namespace fibra {
namespace {

int do_audit(const Arguments& arguments) {
  const Audit result = audit(find_subject(arguments.text("SUBJECT"), arguments.overrides()));
  if (arguments.json()) {
    print_json(to_json(result));
  } else {
    for (const AuditCheck& check : result.checks)
      fmt::print("{}  {:<14} {}\n", check.passed ? "ok  " : "FAIL", check.name, check.finding);
    fmt::print("\nAudit {}.\n", verdict(result));
  }
  return result.passed() ? 0 : 1;
}

}  // namespace

Command audit_command() {
  return {"audit", "Try to expose a creature as a cheat; exit 1 if it is one", {subject_option}, do_audit};
}

}  // namespace fibra
