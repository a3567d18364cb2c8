#include "exchange/model_settings.hpp"

#include <algorithm>
#include <numbers>

#include "base/statistics.hpp"
#include "embryology/stored_body.hpp"
#include "exchange/ntrt/conventions.hpp"
#include "exchange/parts.hpp"
#include "world/tensegrity/rules.hpp"

namespace fibra {
namespace {

// What the default limits come to on a grown six-bar, which they were chosen for.
constexpr double rest_per_length = 0.8;
constexpr double force_per_load = 3;

constexpr double greatest_stroke = 0.75;
constexpr double greatest_pace = 6;  // muscles are set only 60 times a second

// Three digits, since the result is only a rule of thumb that users will read and change.
double rounded(double value) { return std::strtod(fmt::format("{:.3g}", value).c_str(), nullptr); }

// Of the rods, or else of whatever parts it has.
double typical_span(const Structure& structure) {
  std::vector<double> spans;
  for (const RigidPart& part : rigid_parts(structure)) {
    if (part.shape.is_rod() || structure.bar_count() == 0) {
      spans.push_back(std::max(structure.span(part.shape), 2 * part.shape.radius));
    }
  }
  return std::clamp(median(spans), 0.01, 100.0);
}

// A cable that is stretched far has a short rest length, and needs a greater share of it for the same travel.
// A damper takes more of it away: a spring k beside a damper c follows its reel by k / |k + i c omega|.
double fitting_stroke(const Structure& structure, double usual, double tempo) {
  std::vector<double> strokes;
  for (const Cable& cable : structure.cables) {
    const double lag = 2 * std::numbers::pi * tempo * cable.damping / cable.stiffness;
    strokes.push_back(usual * rest_per_length * structure.length(cable) / cable.rest_length *
                      std::sqrt(1 + lag * lag));
  }
  return std::clamp(median(strokes), usual, greatest_stroke);
}

// The greater of the model's weight and its tightest cable's tension.
double greatest_load(const Structure& structure) {
  double load = 0;
  for (const RigidBody& body : structure.bodies) load += body.mass() * PhysicsSettings().gravity;
  for (const Cable& cable : structure.cables) load = std::max<double>(load, structure.tension(cable));
  return load;
}

}  // namespace

Settings settings_for_model(const Structure& structure) {
  const MuscleSettings usual;
  const double span = typical_span(structure);
  // A larger body moves alike at a pendulum's slower rate.
  const double pace = std::min(1 / std::sqrt(span), greatest_pace);
  const double stroke = fitting_stroke(structure, usual.stroke, Brain().tempo * pace);
  Settings settings = store_structure(structure, "egg");
  settings.insert(
      {{"body.egg", std::string("stored")},
       {"body.frozen", true},
       {"body.span", rounded(span)},
       {"physics.friction", widen(ntrt::ground_friction)},
       {"muscles.stroke", rounded(stroke)},
       {"muscles.min_tempo", rounded(usual.min_tempo * pace)},
       {"muscles.max_tempo", rounded(usual.max_tempo * pace)},
       {"muscles.reel_speed", rounded(usual.reel_speed * pace * stroke / usual.stroke)},
       {"muscles.force", rounded(std::clamp(force_per_load * greatest_load(structure), 1e-3, 1e6))}});
  return settings;
}

}  // namespace fibra
