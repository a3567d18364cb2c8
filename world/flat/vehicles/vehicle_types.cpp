#include "world/flat/vehicles/vehicle_types.hpp"

#include "world/controllers/vehicle.hpp"
#include "world/flat/flat_world.hpp"

namespace fibra {
namespace {

// Two eyes that lean apart share the saturated light between them; one that sees all round reads half of it.
constexpr int left_eye = from_eye(0);
constexpr int right_eye = from_eye(1);
constexpr float drive = 4;       // at a light of 1, straight ahead, each eye reads a quarter
constexpr float half_drive = 2;  // too weak ever to stop both motors
constexpr float weak_side = 0.75F;
constexpr float nose = 5;  // cells

struct Wire {
  int source;
  float weight;
};

// A gate is the input that a neurode needs to pass an eye's reading on: 0 when open, and -1 or less when
// shut.
struct Gate {
  float bias = 0;
  std::vector<Wire> wires;
};

Gate when(int flag) { return {-1, {{flag, 1}}}; }
Gate unless(int flag) { return {0, {{flag, -1}}}; }
Gate operator&(Gate a, const Gate& b) {
  a.wires.insert(a.wires.end(), b.wires.begin(), b.wires.end());
  return {a.bias + b.bias, a.wires};
}

enum class Route { Straight, Crossed };

class Circuit {
 public:
  explicit Circuit(const Wiring& wiring) : wiring_(wiring) {
    add_eye({0, wiring.parallax, 1});
    add_eye({0, -wiring.parallax, -1});
  }

  // Each eye speeds a motor up.
  Circuit& excite(Route route, const Gate& gate = {}) { return connect(route, gate, 0, 1, drive); }

  // Each eye brakes a motor that would otherwise run flat out.
  Circuit& inhibit(Route route, float strength, const Gate& gate = {}) {
    return connect(route, gate, 1, -strength, 1);
  }

  // Weakens the left side of the last gated pair of wires. Eyes cannot tell front from back, so a vehicle
  // that ran exactly along a ray of light would have no reason to turn round when it changed its mind.
  Circuit& limp() {
    for (const int back : {1, 2})
      plan_.network.units[left_motor].weights[from_neurode(plan_.network.neurodes - back)] *= weak_side;
    return *this;
  }

  Circuit& cruise(float speed) {
    for (const int motor : {left_motor, right_motor}) plan_.network.units[motor].bias += speed;
    return *this;
  }

  // These three add a sharp neurode, and return it as a source.
  int bright() { return add_neurode(true, -saturated(wiring_.threshold), {{left_eye, 1}, {right_eye, 1}}); }

  // Its wire to itself holds it on until the light is well above where it came on.
  int lost() {
    const float dim = saturated(wiring_.lost_below);
    const Wire hold{from_neurode(plan_.network.neurodes), saturated(wiring_.back_above) - dim};
    return add_neurode(true, dim, {{left_eye, -1}, {right_eye, -1}, hold});
  }

  // An eye ahead of the wheels crosses a line of equal light early, which damps the weaving about it.
  int bright_at(float left) {
    return add_neurode(true, -saturated(wiring_.threshold), {{add_eye({nose, left, 0}), 2}});
  }

  [[nodiscard]] const VehiclePlan& plan() const { return plan_; }

 private:
  int add_eye(const Eye& eye) {
    plan_.eyes[plan_.network.eyes] = eye;
    return from_eye(plan_.network.eyes++);
  }

  int add_neurode(bool sharp, float bias, const std::vector<Wire>& wires) {
    Unit<float>& unit = plan_.network.units[to_neurode(plan_.network.neurodes)];
    unit = {.bias = bias, .sharp = sharp ? 1.0F : 0.0F};
    for (const Wire& wire : wires) unit.weights[wire.source] += wire.weight;
    return from_neurode(plan_.network.neurodes++);
  }

  Circuit& connect(Route route, const Gate& gate, float bias, float weight, float gain) {
    for (const int eye : {left_eye, right_eye}) {
      std::vector<Wire> wires = gate.wires;
      wires.push_back({eye, weight});
      const bool direct = gate.wires.empty() && bias == 0;
      const int source = direct ? eye : add_neurode(false, bias + gate.bias, wires);
      const int motor = (eye == left_eye) == (route == Route::Straight) ? left_motor : right_motor;
      plan_.network.units[motor].weights[source] += gain;
    }
    return *this;
  }

  Wiring wiring_;
  VehiclePlan plan_;
};

}  // namespace

TypeName name_of(VehicleType type) {
  constexpr std::array<TypeName, vehicle_types> names{{
      {"seeker", "drives at the light, faster as it nears"},
      {"coward", "flees the light, and comes back when it is dim"},
      {"explorer", "turns away, faster as it leaves, and comes back slowly"},
      {"lover", "approaches the light and stops short"},
      {"shuttle", "is an explorer below the threshold, and a lover above it"},
      {"orbiter", "circles where the light is at the threshold"},
      {"dog", "follows the nearest vehicle in range that is no dog"},
      {"extrovert", "runs to the mean place of the others"},
      {"introvert", "keeps its distance"},
      {"grown", "is wired as the grown.* tables say"},
  }};
  return names.at(static_cast<int>(type) - 1);
}

void Wiring::describe(Keys& keys) {
  constexpr Range any_light{0, 100};
  keys.number("vehicles.parallax", parallax, {0, 8}, "cells", "From a vehicle's middle line to each eye");
  keys.number("vehicles.threshold", threshold, any_light, "light",
              "Where shuttles and orbiters change their minds");
  keys.number("vehicles.lost_below", lost_below, any_light, "light",
              "Below this, a vehicle that flees turns back");
  keys.number("vehicles.back_above", back_above, any_light, "light", "Above this, it flees again");
}

VehiclePlan wire_vehicle(VehicleType type, const Wiring& wiring) {
  using enum Route;
  Circuit circuit(wiring);
  if (type == VehicleType::Seeker) return circuit.excite(Crossed).plan();
  if (type == VehicleType::Lover) return circuit.inhibit(Straight, drive).plan();
  if (type == VehicleType::Orbiter) {
    // With an eye on each side of the line it runs straight.
    const int left = circuit.bright_at(wiring.parallax);
    const int right = circuit.bright_at(-wiring.parallax);
    circuit.cruise(0.5F).excite(Crossed, unless(left) & unless(right)).limp();
    return circuit.excite(Straight, when(left) & when(right)).limp().plan();
  }
  const int lost = circuit.lost();
  circuit.excite(Crossed, when(lost)).limp();
  if (type == VehicleType::Coward) return circuit.excite(Straight, unless(lost)).plan();
  if (type == VehicleType::Explorer) return circuit.inhibit(Crossed, half_drive, unless(lost)).plan();
  const int bright = circuit.bright();
  return circuit.inhibit(Crossed, half_drive, unless(lost) & unless(bright))
      .inhibit(Straight, drive, when(bright))
      .plan();
}

void describe_plan(Keys& keys, VehiclePlan& plan) {
  Rows eyes;
  Rows units;
  Rows wires;
  for (const Eye& eye : std::span(plan.eyes).first(plan.network.eyes))
    eyes.push_back({widen(eye.ahead), widen(eye.left), widen(eye.lean)});
  for (int u = 0; u < to_neurode(plan.network.neurodes); ++u) {
    const Unit<float>& unit = plan.network.units[u];
    units.push_back({widen(unit.bias), unit.sharp});
    for (int s = 0; s < network_sources; ++s) {
      if (unit.weights[s] != 0) wires.push_back({1.0 * s, 1.0 * u, widen(unit.weights[s])});
    }
  }

  constexpr Range any{-1e15, 1e15};
  describe_rows(keys, "grown.eyes", eyes, max_eyes, {{"ahead", any}, {"left", any}, {"lean", {-1, 1}}},
                "A grown vehicle's eyes: their places in cells, and how far each looks to the left");
  describe_rows(keys, "grown.units", units, network_units, {{"bias", any}, {"sharp", {0, 1}}},
                "Its left motor, its right motor, and then its neurodes");
  describe_rows(keys, "grown.wires", wires, network_sources * network_units,
                {{"from", {0, network_sources - 1}}, {"to", {0, network_units - 1}}, {"weight", any}},
                "Its wires, from an eye (0 to 3) or a neurode (4 on) to a row of grown.units (0 on)");

  plan = {.network = {static_cast<int>(eyes.size()),
                      std::max(static_cast<int>(units.size()) - to_neurode(0), 0)}};
  const auto single = [](double number) { return static_cast<float>(number); };
  for (int e = 0; e < eyes.size(); ++e)
    plan.eyes[e] = {single(eyes[e][0]), single(eyes[e][1]), single(eyes[e][2])};
  for (int u = 0; u < units.size(); ++u) plan.network.units[u] = {single(units[u][0]), single(units[u][1])};
  for (const auto& wire : wires) {
    const auto from = static_cast<int>(wire[0]);
    const auto to = static_cast<int>(wire[1]);
    const bool source_exists =
        from < max_eyes ? from < plan.network.eyes : from < from_neurode(plan.network.neurodes);
    if (from != wire[0] || to != wire[1] || !source_exists || to >= to_neurode(plan.network.neurodes)) {
      throw SettingError(
          "grown.wires",
          fmt::format("has a wire from {} to {}, but grown.eyes and grown.units list no such pair", wire[0],
                      wire[1]));
    }
    plan.network.units[to].weights[from] += single(wire[2]);
  }
}

}  // namespace fibra
