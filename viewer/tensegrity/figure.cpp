#include "viewer/tensegrity/figure.hpp"

#include "physics/geometry.hpp"
#include "world/tensegrity/tensegrity.hpp"

namespace fibra::viewer {

Figure::Figure(Structure at_rest)
    : structure(std::move(at_rest)),
      pose(structure.pose()),
      bars(structure.bar_count()),
      cables(structure.cables.size()),
      creature_joints(pose.size()),
      mass_shares(structure.mass_shares()) {
  for_each_shape(*this, [&](const Shape& shape, int bar) {
    // Imported rods can be stout, and cables sized to match would look like ropes.
    if (bar >= 0) thickness += lesser(shape.radius, 0.025F * structure.span(shape)) / bars.size();
  });
  if (bars.empty()) thickness = 0.02F * structure.width();
  for (const Cable& cable : structure.cables) mean_tension += structure.tension(cable) / cables.size();
  mean_tension = greater(mean_tension, 1e-6F);
  feel_rest();
}

void Figure::feel_rest() {
  for (std::size_t i = 0; i < cables.size(); ++i) {
    cables[i].load = structure.tension(structure.cables[i]) / mean_tension;
    cables[i].rest_length = structure.cables[i].rest_length;
  }
}

void Figure::add_props(const Structure& with_props) {
  structure = with_props;
  cables.resize(structure.cables.size());
}

void Figure::show_muscles(const Tensegrity& creature) {
  for (std::size_t i = 0; i < creature.brain().muscles.size(); ++i) {
    cables[i].muscle = creature.brain().muscles[i].active() && creature.rules().muscles.stroke > 0 ? 1 : 0;
  }
}

void Figure::feel(const Judge& physics, std::size_t first_cable) {
  const std::span<const float> tensions = physics.tensions().subspan(first_cable);
  const std::span<const Reel<float>> reels = physics.reels().subspan(first_cable);
  for (std::size_t i = 0; i < cables.size(); ++i) {
    cables[i].load = tensions[i] / mean_tension;
    cables[i].rest_length = reels[i].to;
  }
}

std::optional<PartIndex> part_at(const Figure& figure, const Lens& lens, Pixel pixel) {
  constexpr float grace = 5;  // pixels
  const Point pointer{pixel.x, pixel.y, 0};
  std::optional<PartIndex> best;
  float best_rank = INFINITY;
  // The nearest of those hit squarely wins, and failing that the nearest miss.
  const auto weigh = [&](const char* kind, int index, int from, int to, float radius) {
    const Pixel a = lens.project(figure.pose[from]);
    const Pixel b = lens.project(figure.pose[to]);
    const Approach approach = closest_approach({a.x, a.y, 0}, {b.x, b.y, 0}, pointer, pointer);
    const float depth = std::lerp(a.depth, b.depth, approach.on_first);
    const float miss = length(approach.between) - radius * lens.focal_length / depth;
    const float rank = miss > 0 ? miss : -1 / depth;
    if (depth <= 0 || miss > grace || rank >= best_rank) return;
    best_rank = rank;
    best = {kind, index};
  };
  for_each_shape(figure, [&](const Shape& shape, int bar) {
    if (bar >= 0 && figure.bars[bar].presence > 0)
      weigh("bar", bar, shape.from, shape.to, 1.5F * shape.radius);
  });
  for (std::size_t i = 0; i < figure.cables.size(); ++i) {
    const Cable& cable = figure.structure.cables[i];
    if (figure.cables[i].presence > 0) weigh("cable", i, cable.from, cable.to, 0.2F * figure.thickness);
  }
  return best;
}

Backdrop backdrop_for(float body_width, Floor floor) {
  Backdrop backdrop;
  backdrop.tile = std::pow(10.0F, std::round(std::log10(greater(body_width, 1e-3F) / 2)));
  if (floor == Floor::Darwin) backdrop.ground = {208, 219, 204};
  return backdrop;
}

}  // namespace fibra::viewer
