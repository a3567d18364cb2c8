#include "world/tasks/built_in.hpp"
#include "world/tasks/course.hpp"
#include "world/tasks/walk.hpp"

namespace fibra {
namespace {

struct TerrainSettings {
  float roughness = 0.1F;
  float wavelength = 3;
  float slope = 0.06F;

  void describe(Keys& keys) {
    keys.number("terrain.roughness", roughness, {0, 10}, "m",
                "The height of the longest of three ripples; shorter ones are lower in proportion");
    keys.number("terrain.wavelength", wavelength, {0.05, 1000}, "m",
                "Of the middle ripple; the others are 0.6 and 1.7 times as long");
    keys.number("terrain.slope", slope, {0, 1}, "",
                "The steepest tilt of the whole ground, as rise over run");
  }
};

// Walking, over ripples and a slope that lie another way in each trial.
template <class Real>
class RoughWalk : public Walk<Real> {
 public:
  RoughWalk(const TerrainSettings& settings, const Setup& setup) : Walk<Real>({}, setup) {
    for (std::size_t lane = 0; lane < setup.seeds.size(); ++lane) {
      const Setup alone{setup.creature, setup.physics, setup.schedule, setup.seeds.subspan(lane, 1)};
      const Point uphill = layout_bearing<float>(alone, 0) * layout_draw<float>(alone, 1, 0, settings.slope);
      Terrain<float>& terrain = terrains_.emplace_back(Terrain<float>{uphill.x, uphill.y});
      constexpr std::array lengths{1.7F, 1.0F, 0.6F};
      for (int i = 0; i < lengths.size(); ++i) {
        const Point across =
            layout_bearing<float>(alone, 2 + i) * (1 / (lengths.at(i) * settings.wavelength));
        terrain.ripples.at(i) = {settings.roughness * lengths.at(i) / lengths[0], across.x, across.y,
                                 layout_draw<float>(alone, 5 + i, 0, 1)};
      }
    }
  }

  [[nodiscard]] Terrain<float> terrain(int lane) const override { return terrains_[lane]; }

 private:
  std::vector<Terrain<float>> terrains_;
};

}  // namespace

TaskKind terrain_task() {
  return task_kind<TerrainSettings, RoughWalk>({.name = "terrain", .unit = "m/s", .is_speed = true});
}

}  // namespace fibra
