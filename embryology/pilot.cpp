#include "embryology/pilot.hpp"

namespace fibra {

void SenseSettings::describe(Keys& keys) {
  keys.flag("senses.enabled", enabled, "False blinds the creature: every sensor reads nothing");
  std::vector<std::string> options{"task", "any"};
  options.insert(options.end(), controller_names.begin(), controller_names.end());
  std::string chosen = options[0];
  keys.choice("senses.controller", chosen, options,
              "Those that words choose from: the ones that suit the task, any, or just one");
  if (chosen == "task" || controllers.empty()) return;
  controllers.clear();
  for (std::size_t i = 0; i < controller_names.size(); ++i) {
    if (chosen == "any" || chosen == controller_names[i]) controllers.push_back(static_cast<Controller>(i));
  }
}

}  // namespace fibra
