#include "viewer/drawing/landscape.hpp"

#include <algorithm>

namespace fibra::viewer {
namespace {

constexpr float floor_reach = 150;  // in camera distances

// A band round the horizon, up to `rise(bearing)`, which is a tangent of elevation.
template <class Rise>
void paint_band(const Lens& lens, int pieces, Colour low, Colour high, const Rise& rise,
                Quads<FlatVertex>& sky) {
  const float radius = lens.view.distance * floor_reach;
  const auto vertex = [&](int piece, bool top) {
    const float bearing = 4 * quarter_turn * piece / pieces;
    const Point direction{std::cos(bearing), std::sin(bearing), top ? rise(bearing) : -0.01F};
    return FlatVertex{lens.eye + direction * radius, top ? high : low, 0, top ? 1.0F : 0.0F, 0};
  };
  for (int piece = 0; piece < pieces; ++piece) {
    const FlatVertex foot = vertex(piece, false);
    if (lens.depth(foot.at) < 0) continue;
    sky.push_back({foot, vertex(piece + 1, false), vertex(piece + 1, true), vertex(piece, true)});
  }
}

void paint_sky(const Lens& lens, const Backdrop& backdrop, Quads<FlatVertex>& sky) {
  constexpr Colour zenith{104, 160, 200};
  constexpr Colour hill{150, 166, 170};
  paint_band(
      lens, 16, backdrop.haze, zenith, [](float) { return 0.4F; }, sky);
  for (const float range : {0.0F, 1.0F}) {
    const auto ridge = [=](float bearing) {
      const float waves = std::sin(5 * bearing + 2 * range) + 0.6F * std::sin(13 * bearing + 5 * range) +
                          0.25F * std::sin(29 * bearing + range) + 0.1F * std::sin(53 * bearing);
      return (0.026F - 0.014F * range) * (1 + 0.42F * waves);
    };
    paint_band(lens, 360, backdrop.haze, mix(backdrop.haze, hill, 0.33F + 0.12F * range), ridge, sky);
  }
}

// A patch of cells follows the focus, a whole cell at a time. Its outer ring reaches the horizon.
void paint_floor(const Lens& lens, const Backdrop& backdrop, Quads<FlatVertex>& floor) {
  const int half = is_flat(backdrop.terrain) ? 1 : 40;
  const float cell = std::exp2(std::round(std::log2(lens.view.distance / 24)));
  const Point middle{std::round(lens.view.focus.x / cell) * cell, std::round(lens.view.focus.y / cell) * cell,
                     0};
  const auto offset = [&](int i) {
    return std::abs(i) < half ? i * cell : i * floor_reach * lens.view.distance / half;
  };
  const auto vertex = [&](int i, int j) {
    const float x = middle.x + offset(i);
    const float y = middle.y + offset(j);
    const float from_focus = horizontal_length(Point{x, y, 0} - lens.view.focus) / (cell * half);
    Terrain<float> terrain = backdrop.terrain;
    for (auto& ripple : terrain.ripples) ripple.height *= clamped(3.3F - 3.5F * from_focus, 0.0F, 1.0F);
    const Ground<float> ground = ground_at(terrain, x, y);
    // Lit from low down, which shows gentle ripples better than the high sun would.
    const float relief = clamped(-0.9F * ground.normal.x - 0.7F * ground.normal.y, -0.5F, 1.0F);
    const Colour colour = relief > 0 ? mix(backdrop.ground, {255, 253, 246}, relief)
                                     : mix(backdrop.ground, {96, 92, 90}, -relief);
    return FlatVertex{{x, y, ground.height}, colour, 0, 0, 0};
  };
  std::vector<FlatVertex> last_row;
  std::vector<FlatVertex> row;
  for (int j = -half; j <= half; ++j) {
    row.clear();
    for (int i = -half; i <= half; ++i) row.push_back(vertex(i, j));
    for (std::size_t i = 1; i < last_row.size(); ++i) {
      const std::array quad{last_row[i - 1], last_row[i], row[i], row[i - 1]};
      const auto ahead = [&](const FlatVertex& corner) { return lens.depth(corner.at) > 0; };
      if (std::ranges::any_of(quad, ahead)) floor.push_back(quad);
    }
    std::swap(row, last_row);
  }
}

}  // namespace

void paint_landscape(const Lens& lens, const Backdrop& backdrop, Layers& layers) {
  paint_sky(lens, backdrop, layers.sky);
  paint_floor(lens, backdrop, layers.floor);
}

}  // namespace fibra::viewer
