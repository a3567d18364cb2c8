#pragma once

#include <string>
#include <vector>

namespace fibra::viewer {

struct Exhibit {
  std::string name;
  std::string summary;
  bool scene = false;
};

// What `view` alone lists: the walker, the other champions, listings and bare bodies, then scenes.
[[nodiscard]] std::vector<Exhibit> exhibits();

}  // namespace fibra::viewer
