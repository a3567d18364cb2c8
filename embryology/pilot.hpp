#pragma once

#include <vector>

#include "base/settings.hpp"
#include "embryology/network.hpp"

namespace fibra {

enum class Controller { Vehicle, Slime, Physarum, Walker };
inline const std::vector<std::string> controller_names{"vehicle", "slime", "physarum", "walker"};

struct SenseSettings {
  bool enabled = true;
  std::vector<Controller> controllers;  // those that words choose from; none if there is nothing to sense

  // `controllers` starts as the task's own list, and the key senses.controller can replace it.
  void describe(Keys& keys);
};

inline constexpr int max_sensors = 8;

// The controller of a tensegrity, with its sensors.
struct Pilot {
  Controller controller = Controller::Vehicle;
  // Where each sits: 2i is the first end of bar i, and 2i + 1 its second. The first two are left and right.
  std::vector<int> sensors;
  float gain = 1;           // at 1, a turn of 45° moves the muscles as far as their weights say
  float smoothing = 0.15F;  // s that the output takes to follow the controller
  float reach = 1.5F;       // a feeler touches the floor this many times farther out than its joint
  float threshold = 0.02F;  // the least difference that the physarum heeds
  Network<float> network;   // of a vehicle

  bool operator==(const Pilot&) const = default;
};

}  // namespace fibra
