#pragma once

#include <algorithm>
#include <deque>
#include <string>
#include <vector>

#include "base/settings.hpp"

namespace fibra {

// An open list of kinds, from which one setting picks by name. The first is the default.
template <class Kind>
class Registry {
 public:
  Registry(std::initializer_list<Kind> built_in) : kinds_(built_in) {}

  // A kind of the same name is replaced.
  void add(Kind kind) {
    const auto same = std::ranges::find(kinds_, kind.name, &Kind::name);
    (same == kinds_.end() ? kinds_.emplace_back() : *same) = std::move(kind);
  }

  const Kind& choose(Keys& keys, std::string_view key, std::string_view meaning) const {
    std::vector<std::string> names(kinds_.size());
    std::ranges::transform(kinds_, names.begin(), &Kind::name);
    std::string name = names.front();
    keys.choice(key, name, std::move(names), meaning);
    return *std::ranges::find(kinds_, name, &Kind::name);
  }

 private:
  std::deque<Kind> kinds_;
};

}  // namespace fibra
