#pragma once

#include <initializer_list>
#include <map>

#include "exchange/ntrt/file.hpp"

namespace fibra::ntrt {

// The one list of builders that serves a whole model. It opens with rod, string, box and sphere.
class Builders {
 public:
  Builders();

  void add(const Builder& builder);

  // The latest builder of one of these kinds that has no tag but the item's, or none.
  [[nodiscard]] const Builder* match(const Names& item_tags, std::initializer_list<Makes> kinds) const;

 private:
  std::vector<Builder> all_;
  std::multimap<std::string, std::size_t> by_first_tag_;
};

}  // namespace fibra::ntrt
