#include "embryology/settling.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "physics/geometry.hpp"
#include "physics/laws.hpp"
#include "physics/rod.hpp"

namespace fibra {
namespace {

// A joint's net force, as a share of the largest tension.
constexpr float aimed_imbalance = 2e-4F;
constexpr float allowed_imbalance = 0.01F;

constexpr int most_steps = 4000;
constexpr int most_recuts = 2;
constexpr float nearly_slack = 1.02F;  // of the rest length
constexpr float recut_share = 0.9F;

// Dynamic relaxation with kinetic damping: move freely, and stop dead whenever the motion turns
// uphill. Only the end state matters, so each bar gets the mass that lets time pass in steps of 1.
class Relaxation {
 public:
  explicit Relaxation(Structure& bars)
      : bars_(bars), forces_(bars.joints.size()), inverse_masses_(bars.bodies.size()) {
    for (const Cable& cable : bars.cables) {
      for (const int end : {cable.from, cable.to}) inverse_masses_[end / 2] += cable.stiffness;
    }
    for (float& inverse_mass : inverse_masses_) inverse_mass = 0.7F / inverse_mass;
    for (std::size_t i = 0; i < bars.joints.size(); i += 2) {
      const Point along = bars.joints[i + 1].at - bars.joints[i].at;
      rods_.push_back({bars.joints[i].at + along * 0.5F, unit(along)});
      half_spans_.push_back(length(along) / 2);
    }
  }

  // Returns the imbalance that is left.
  float run() {
    for (int step = 0;; ++step) {
      const float imbalance = sum_forces();
      if (!(imbalance > aimed_imbalance) || step == most_steps) return imbalance;
      if (power() < 0) {
        for (Rod<float>& rod : rods_) rod.velocity = rod.spin = {};
      }
      move();
    }
  }

 private:
  float sum_forces() {
    std::ranges::fill(forces_, Point{});
    float largest_tension = 0;
    for (const Cable& cable : bars_.cables) {
      const Point along = bars_.joints[cable.to].at - bars_.joints[cable.from].at;
      const float cable_length = greater(length(along), 1e-12F);
      const float tension = resting_tension(cable, cable_length);
      forces_[cable.from] += along * (tension / cable_length);
      forces_[cable.to] -= along * (tension / cable_length);
      largest_tension = greater(largest_tension, tension);
    }
    float largest_squared = 0;
    for (std::size_t i = 0; i < rods_.size(); ++i) {
      const Point compression = rods_[i].axis * (dot(forces_[2 * i] - forces_[2 * i + 1], rods_[i].axis) / 2);
      forces_[2 * i] -= compression;
      forces_[2 * i + 1] += compression;
      for (const Point& net : {forces_[2 * i], forces_[2 * i + 1]})
        largest_squared = greater(largest_squared, dot(net, net));
    }
    return root(largest_squared) / largest_tension;
  }

  [[nodiscard]] float power() const {
    float total = 0;
    for (std::size_t i = 0; i < rods_.size(); ++i) {
      const Rod<float>& rod = rods_[i];
      total += dot(forces_[2 * i] + forces_[2 * i + 1], rod.velocity) +
               dot(forces_[2 * i + 1] - forces_[2 * i], cross(rod.spin, rod.axis)) * half_spans_[i];
    }
    return total;
  }

  void move() {
    for (std::size_t i = 0; i < rods_.size(); ++i) {
      Rod<float>& rod = rods_[i];
      // As if the mass were at the ends: turning is then no stiffer than shifting.
      kick(rod, (forces_[2 * i] + forces_[2 * i + 1]) * inverse_masses_[i],
           forces_[2 * i + 1] - forces_[2 * i], inverse_masses_[i] / half_spans_[i]);
      drift(rod, 1);
      bars_.joints[2 * i].at = rod.centre - rod.axis * half_spans_[i];
      bars_.joints[2 * i + 1].at = rod.centre + rod.axis * half_spans_[i];
    }
  }

  Structure& bars_;
  std::vector<Rod<float>> rods_;
  std::vector<float> half_spans_;
  std::vector<Point> forces_;
  std::vector<float> inverse_masses_;
};

bool recut_slack_cables(Structure& bars) {
  bool any = false;
  for (Cable& cable : bars.cables) {
    if (bars.length(cable) >= nearly_slack * cable.rest_length) continue;
    cable.rest_length = recut_share * bars.length(cable);
    any = true;
  }
  return any;
}

std::optional<std::string> touching_bars(const Structure& bars) {
  const std::vector<Point> ends = bars.pose();
  const float diameter = 2 * bars.bodies[0].shapes[0].radius;
  for (std::size_t b = 0; b < ends.size(); b += 2) {
    for (std::size_t a = 0; a < b; a += 2) {
      if (segment_distance(ends[a], ends[a + 1], ends[b], ends[b + 1]) < diameter) {
        return fmt::format("bars {} and {} touch when the body has settled", a / 2, b / 2);
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> settle(Structure& bars) {
  Relaxation relaxation(bars);
  float imbalance = relaxation.run();
  for (int recuts = 0; recuts < most_recuts && recut_slack_cables(bars); ++recuts)
    imbalance = relaxation.run();
  if (!(imbalance <= allowed_imbalance)) return "the body does not settle";
  return touching_bars(bars);
}

}  // namespace fibra
