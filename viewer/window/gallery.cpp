#include "viewer/window/gallery.hpp"

#include <algorithm>

#include "evolution/presets.hpp"
#include "lab/subject/built_in.hpp"

namespace fibra::viewer {

std::vector<Exhibit> exhibits() {
  std::vector<Exhibit> list;
  // A listing's first line is a comment that says what it is.
  for (const bool listings : {false, true}) {
    for (const Example& example : examples()) {
      if (example.text.starts_with("# ") != listings) continue;
      const std::string_view comment = example.text.substr(2, example.text.find('\n') - 2);
      list.push_back({example.name, std::string(listings ? comment : "An evolved champion")});
    }
  }
  std::ranges::stable_partition(list, [](const Exhibit& exhibit) { return exhibit.name == "walker"; });
  list.push_back({"six-bar", "The icosahedron, with no muscles. Poke it."});
  list.push_back({"three-bar", "The simplest tensegrity: a twisted prism."});
  for (const Preset& preset : presets()) {
    if (preset.kind == "scene") list.push_back({preset.name, preset.summary, true});
  }
  return list;
}

}  // namespace fibra::viewer
