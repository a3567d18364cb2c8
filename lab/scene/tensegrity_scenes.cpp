#include "lab/scene/tensegrity_scenes.hpp"

#include <sstream>

#include "base/text.hpp"
#include "lab/shrinking.hpp"
#include "lab/subject.hpp"

namespace fibra {
namespace {

constexpr std::size_t most_creatures = 16;

}  // namespace

void PaddockScene::describe(Keys& keys) {
  keys.text("paddock.creatures", creatures, "Up to 16 subjects, with commas between them");
  paddock.describe(keys);
}

std::vector<Tensegrity> PaddockScene::grow(const std::filesystem::path& folder) const {
  std::vector<Tensegrity> grown;
  std::istringstream list(creatures);
  for (std::string item; std::getline(list, item, ',');) {
    const std::string name(trimmed(item));
    if (name.empty()) continue;
    if (grown.size() == most_creatures)
      refuse("paddock.creatures names more than {} creatures", most_creatures);
    std::error_code unusable;
    const bool beside = std::filesystem::exists(folder / name.substr(0, name.rfind(':')), unusable);
    grown.push_back(grow_tensegrity(find_subject(beside ? (folder / name).string() : name)));
    if (!grown.back().body().failure.empty())
      refuse("paddock.creatures: {} cannot take part, because {}", excerpt(name),
             grown.back().body().failure);
  }
  if (grown.empty()) refuse("paddock.creatures names no creature");
  return grown;
}

void describe_tensegrity_scene(Keys& keys) {
  std::string kind = "paddock";
  keys.choice("scene.kind", kind, {"paddock", "shrinking"}, "The kind of scene");
  if (kind == "paddock") {
    PaddockScene().describe(keys);
  } else {
    ShrinkingScene().describe(keys);
  }
}

}  // namespace fibra
