#include "exchange/ntrt/builders.hpp"

#include <algorithm>

namespace fibra::ntrt {

Builders::Builders() {
  add({{"rod"}, Makes::Rod});
  add({{"string"}, Makes::Cable});
  add({{"box"}, Makes::Box});
  add({{"sphere"}, Makes::Sphere});
}

void Builders::add(const Builder& builder) {
  if (!builder.tags.empty()) by_first_tag_.emplace(builder.tags.front(), all_.size());
  all_.push_back(builder);
}

const Builder* Builders::match(const Names& item_tags, std::initializer_list<Makes> kinds) const {
  const auto is_item_tag = [&](const std::string& tag) { return std::ranges::count(item_tags, tag) > 0; };
  const Builder* latest = nullptr;
  for (const std::string& tag : item_tags) {
    // A multimap keeps equal keys in the order of their insertion, so this goes back in time.
    for (auto [first, next] = by_first_tag_.equal_range(tag); next != first;) {
      const Builder& builder = all_[(--next)->second];
      if (std::ranges::count(kinds, builder.makes) == 0 || !std::ranges::all_of(builder.tags, is_item_tag))
        continue;
      if (latest == nullptr || &builder > latest) latest = &builder;
      break;
    }
  }
  return latest;
}

}  // namespace fibra::ntrt
