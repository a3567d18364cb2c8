#include "lab/scene/tensegrity_scenes.hpp"

#include <cmath>
#include <sstream>

#include "base/text.hpp"
#include "lab/subject/subject.hpp"

namespace fibra {
namespace {

constexpr std::size_t most_creatures = 16;

}  // namespace

void PaddockScene::describe(Keys& keys) {
  keys.text("paddock.creatures", creatures, "Up to 16 subjects, with commas between them");
  paddock.describe(keys);
}

std::vector<Tensegrity> PaddockScene::grow() const {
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

void ShrinkingScene::describe(Keys& keys) {
  keys.number("shrinking.first_span", first_span, {0.05, 10}, "m", "Length of the first body's bars");
  keys.number("shrinking.last_span", last_span, {0.05, 10}, "m", "Length of the last body's bars");
  keys.integer("shrinking.count", count, {1, 40}, "", "Bodies dropped");
  keys.number("shrinking.interval", interval, {0.5, 30}, "s", "Time between drops");
  keys.number("shrinking.drop", drop, {0, 10}, "spans", "Height of each drop");
  physics.describe(keys);
}

float ShrinkingScene::span(int index) const {
  return first_span * std::pow(last_span / first_span, static_cast<float>(index) / std::max(count - 1, 1));
}

}  // namespace fibra
