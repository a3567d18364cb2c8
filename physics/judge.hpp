#pragma once

#include <memory>
#include <span>
#include <string>

#include "physics/reel.hpp"
#include "physics/settings.hpp"
#include "physics/start.hpp"

namespace fibra {

// Names the physics revision, Bullet build and architecture. Results repeat exactly under the same name.
[[nodiscard]] std::string physics_build();

struct Energy {  // J
  double kinetic = 0;
  double potential = 0;    // of gravity, and of antigravity on the darwin floor
  double elastic = 0;      // in the cables
  double muscle_work = 0;  // put in by the reels, net, since the start

  [[nodiscard]] double stored() const { return kinetic + potential + elastic; }
};

// A structure in Bullet: the engine that every stored score comes from. Make a new one for each trial.
class Judge {
 public:
  Judge(const Structure& structure, const Start& start, const PhysicsSettings& physics);
  ~Judge();

  // One for each cable, to be set before a tick. They start at the cables' rest lengths.
  [[nodiscard]] std::span<Reel<float>> reels();
  [[nodiscard]] std::span<const Reel<float>> reels() const;

  // Moves on by 1/60 s, unless the motion has diverged.
  void tick();

  [[nodiscard]] bool diverged() const;
  [[nodiscard]] std::span<const Point> pose() const;
  [[nodiscard]] std::span<const float> tensions() const;  // N, in the last step; 0 while slack
  [[nodiscard]] Energy energy() const;
  [[nodiscard]] Point momentum() const;  // kg m/s

  // For play in the viewer. Either ends the scored trial.
  void change(const PhysicsSettings& physics);
  void push(int joint, Point impulse);  // N s

 private:
  class World;
  std::unique_ptr<World> world_;
};

}  // namespace fibra
