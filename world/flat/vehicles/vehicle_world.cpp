#include "world/flat/vehicles/vehicle_world.hpp"

#include "physics/portable_math.hpp"
#include "world/flat/parallel.hpp"

namespace fibra {
namespace {

constexpr int crowd_in_sight = 24;  // how many vehicles of one grid square are looked at
constexpr int crowd_in_touch = 8;
constexpr int collision_passes = 3;  // with fewer, a crowd that presses on a lamp sinks into itself
constexpr double heel = 3;           // radii: a follower slows from twice this distance, and stops at it
constexpr double no_urge = 1e-6;     // what rounding leaves of pushes that cancel

// Keeps the draws for one vehicle apart.
enum Purpose : std::uint64_t { StartX, StartY, StartHeading, MixTime, Parting };

Vec2 towards(double heading) {
  const Direction direction = direction_of(heading);
  return {direction.cosine, direction.sine};
}

}  // namespace

VehicleWorld::VehicleWorld(VehicleScene scene, std::uint64_t seed) : scene_(std::move(scene)), seed_(seed) {
  tune(scene_);
  const auto [width, height, count] = scene_.field;
  const std::vector<VehicleType> deck = scene_.deck();
  const int columns =
      std::clamp(static_cast<int>(std::ceil(std::sqrt(1.0 * count * width / height))), 1, std::max(count, 1));
  const int rows = (count + columns - 1) / columns;
  vehicles_.reserve(count);
  for (int i = 0; i < count; ++i) {
    const auto chance = [&](Purpose purpose) { return draw_between(0, 1, seed, purpose, i); };
    const bool grid = scene_.start == VehicleScene::Start::Grid;
    const int row = i / columns;
    const Vec2 share =
        grid ? Vec2{(i % columns + 0.5) / columns, (row + 0.5) / rows} : Vec2{chance(StartX), chance(StartY)};
    add(deck[i % deck.size()],
        {width * (0.5 + (share.x - 0.5) * scene_.spread), height * (0.5 + (share.y - 0.5) * scene_.spread)},
        grid ? 0.25 : chance(StartHeading));
  }
}

void VehicleWorld::tune(const VehicleScene& scene) {
  scene_ = scene;
  for (int type = 1; type <= wired_types; ++type)
    plans_[type] = wire_vehicle(static_cast<VehicleType>(type), scene_.wiring);
  plans_[static_cast<int>(VehicleType::Grown)] = scene_.grown;
}

void VehicleWorld::add(VehicleType type, Vec2 at, double heading) {
  vehicles_.push_back({.at = at, .facing = towards(heading), .type = type});
}

void VehicleWorld::advance() {
  mix_types();
  look_around();
  for_each_vehicle([&](int i) { drive(vehicles_[i], decide(i)); });
  for (int pass = 0; scene_.collisions && pass < collision_passes; ++pass) collide();
  if (!scene_.fenced) return;
  for (Vehicle& vehicle : vehicles_) {
    vehicle.at = {std::clamp<double>(vehicle.at.x, 0, scene_.field.width),
                  std::clamp<double>(vehicle.at.y, 0, scene_.field.height)};
  }
}

// Each goes through every type of the scene, at moments of its own.
void VehicleWorld::mix_types() {
  if (scene_.mix_steps == 0) return;
  std::vector<VehicleType> types = scene_.deck();
  std::ranges::sort(types);
  for (int i = 0; i < vehicles_.size(); ++i) {
    if (draw(seed_, MixTime, i) % scene_.mix_steps != steps() % scene_.mix_steps) continue;
    const auto next = std::ranges::upper_bound(types, vehicles_[i].type);
    vehicles_[i].type = next == types.end() ? types.front() : *next;
    vehicles_[i].signals = {};
  }
}

void VehicleWorld::look_around() {
  glows_ = glows();
  sum_of_places_ = {};
  std::array<bool, vehicle_types + 1> present{};
  for (const Vehicle& vehicle : vehicles_) {
    sum_of_places_ = sum_of_places_ + vehicle.at;
    present[static_cast<int>(vehicle.type)] = true;
  }
  if (present[static_cast<int>(VehicleType::Introvert)])
    everyone_.fill(points(true), scene_.range, crowd_in_sight);
  if (present[static_cast<int>(VehicleType::Dog)]) masters_.fill(points(false), scene_.range, crowd_in_sight);
}

Steering<float> VehicleWorld::decide(int index) {
  Vehicle& self = vehicles_[index];
  const auto follow = [&](const Vec2& offset) {
    return head_for(self, offset, offset.length() / (heel * scene_.radius) - 1);
  };
  if (self.type == VehicleType::Dog) {
    Vec2 nearest;
    double least = scene_.range;
    masters_.around({self.at, index}, [&](int /*other*/, const Vec2& offset, double distance) {
      if (distance < least) std::tie(nearest, least) = std::pair(offset, distance);
    });
    return follow(nearest);
  }
  if (self.type == VehicleType::Extrovert) {
    const auto others = static_cast<double>(vehicles_.size() - 1);
    return follow(others == 0 ? Vec2{} : (sum_of_places_ - self.at) * (1 / others) - self.at);
  }
  if (self.type == VehicleType::Introvert) {
    Vec2 urge;
    everyone_.around({self.at, index}, [&](int /*other*/, const Vec2& offset, double distance) {
      urge = urge + (distance > 0 ? offset * (1 / scene_.range - 1 / distance)
                                  : towards(draw_between(0, 1, seed_, Parting, index)));
    });
    return head_for(self, urge, urge.length() > no_urge ? urge.length() : 0);
  }
  const VehiclePlan& plan = plans_[static_cast<int>(self.type)];
  for (int eye = 0; eye < plan.network.eyes; ++eye)
    self.signals[from_eye(eye)] = reading(self, plan.eyes[eye]);
  return steer(plan.network, self.signals);
}

// Only the sideways part of the light counts for a lean, so no eye tells front from back.
float VehicleWorld::reading(const Vehicle& vehicle, const Eye& eye) const {
  const Vec2 left = vehicle.facing.left();
  const Vec2 light = light_at(vehicle.at + vehicle.facing * eye.ahead + left * eye.left, glows_) *
                     scene_.chassis.sensitivity;
  const double strength = light.length();
  if (strength == 0) return 0;
  return saturated(static_cast<float>(strength)) *
         static_cast<float>(1 + eye.lean * light.dot(left) / strength) / 2;
}

Steering<float> VehicleWorld::head_for(const Vehicle& vehicle, const Vec2& offset, double step) {
  if (step <= 0) return {0, 0};
  return {static_cast<float>(turns_of(offset.dot(vehicle.facing), offset.dot(vehicle.facing.left()))),
          static_cast<float>(step)};
}

// Wheels cannot slide, so a vehicle faces the way that it moves.
void VehicleWorld::drive(Vehicle& vehicle, const Steering<float>& wanted) const {
  const Chassis& chassis = scene_.chassis;
  const float most = turns(chassis.max_turn_degrees);
  const Vec2 turn = towards(clamped(wanted.turn, -most, most));
  const Vec2 way = vehicle.facing * turn.x + vehicle.facing.left() * turn.y;
  const Vec2 velocity = vehicle.facing * (chassis.inertia * vehicle.speed) +
                        way * ((1 - chassis.inertia) * lesser(wanted.step, 1) * chassis.max_speed);
  const double speed = velocity.length();
  vehicle.speed = speed > no_urge * no_urge ? speed : 0;
  if (vehicle.speed > 0) vehicle.facing = velocity * (1 / speed);
  vehicle.at = vehicle.at + velocity;
  vehicle.travelled += speed;
  vehicle.gathered += saturated(static_cast<float>(light_at(vehicle.at, glows_).length()));
}

// Each of a pair gives way by half of their overlap, and one that has run into another loses its speed.
void VehicleWorld::collide() {
  const double diameter = 2.0 * scene_.radius;
  touching_.fill(points(true), diameter, crowd_in_touch);
  for_each_vehicle([&](int i) {
    Vehicle& self = vehicles_[i];
    Vec2 push;
    touching_.around({self.at, i}, [&](int other, const Vec2& offset, double distance) {
      const Vec2 away = distance > 0
                            ? offset * (-1 / distance)
                            : towards(draw_between(0, 1, seed_, Parting, i + other)) * (i < other ? 1 : -1);
      push = push + away * ((diameter - distance) / 2);
      if (away.dot(self.facing) < 0) self.speed = 0;
    });
    self.at = self.at + push * (scene_.radius / std::max<double>(push.length(), scene_.radius));
  });
}

std::vector<Glow> VehicleWorld::glows() const {
  std::vector<Glow> lit;
  for (const Lamp& lamp : scene_.lamps) {
    if (const Glow glow = lamp.at_step(steps()); glow.power != 0) lit.push_back(glow);
  }
  return lit;
}

std::vector<NeighbourGrid::Point> VehicleWorld::points(bool with_dogs) const {
  std::vector<NeighbourGrid::Point> points;
  points.reserve(vehicles_.size());
  for (int i = 0; i < vehicles_.size(); ++i) {
    if (with_dogs || vehicles_[i].type != VehicleType::Dog) points.push_back({vehicles_[i].at, i});
  }
  return points;
}

void VehicleWorld::for_each_vehicle(const std::function<void(int)>& work) const {
  in_ranges(static_cast<int>(vehicles_.size()), 512, [&](int first, int end) {
    for (int i = first; i < end; ++i) work(i);
  });
}

std::vector<Agent> VehicleWorld::agents() const {
  std::vector<Agent> agents;
  for (const Vehicle& vehicle : vehicles_) {
    const double heading = turns_of(vehicle.facing.x, vehicle.facing.y);
    agents.push_back({static_cast<int>(agents.size()), static_cast<int>(vehicle.type), vehicle.at.x,
                      vehicle.at.y, heading - std::floor(heading)});
  }
  return agents;
}

std::vector<std::uint8_t> VehicleWorld::map() const {
  const std::vector<Glow> lit = glows();
  std::vector<std::uint8_t> map;
  for (int row = 0; row < field().height; ++row) {
    for (int column = 0; column < field().width; ++column) {
      map.push_back(
          static_cast<std::uint8_t>(255 * saturated(light_at({column + 0.5, row + 0.5}, lit).length())));
    }
  }
  return map;
}

std::vector<Measure> VehicleWorld::measures() const {
  const double samples = std::max(static_cast<double>(vehicles_.size()) * static_cast<double>(steps()), 1.0);
  double gathered = 0;
  double travelled = 0;
  for (const Vehicle& vehicle : vehicles_) {
    gathered += vehicle.gathered;
    travelled += vehicle.travelled;
  }
  return {{"light_gathered", "share", gathered / samples},
          {"mean_speed", "cells a step", travelled / samples}};
}

}  // namespace fibra
