// Where a tensegrity belongs in the archive.
#pragma once

#include "world/tensegrity/trial.hpp"

namespace fibra {

[[nodiscard]] Axes archive_axes(const Rules& rules);

// Watches one trial, and gives its coordinates on those axes.
class NicheMeter {
 public:
  NicheMeter(const Structure& creature, const Brain& brain, const Rules& rules);

  void observe(const Trial& trial);  // before each of its steps
  [[nodiscard]] Coordinates coordinates() const;

 private:
  const Structure& creature_;
  const Brain& brain_;
  const Rules& rules_;
  std::vector<Point> offsets_;  // of each joint from the centre of mass, when last sampled
  Point turned_{};              // rad
  float seconds_ = 0;
};

}  // namespace fibra
