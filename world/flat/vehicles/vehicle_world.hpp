// Braitenberg vehicles among lamps. All sense, and then all move, so their order does not matter.
#pragma once

#include "world/controllers/vehicle.hpp"
#include "world/flat/vehicles/neighbour_grid.hpp"
#include "world/flat/vehicles/vehicle_scene.hpp"

namespace fibra {

class VehicleWorld : public FlatWorld {
 public:
  VehicleWorld(VehicleScene scene, std::uint64_t seed);

  [[nodiscard]] const Field& field() const override { return scene_.field; }
  [[nodiscard]] std::vector<Agent> agents() const override;
  [[nodiscard]] std::vector<std::uint8_t> map() const override;  // the saturated light
  [[nodiscard]] std::vector<Measure> measures() const override;

  // Takes new lamps and settings while it runs. What only the start reads waits for the next one.
  void tune(const VehicleScene& scene);

  void add(VehicleType type, Vec2 at, double heading);

 private:
  struct Vehicle {
    Vec2 at;
    Vec2 facing;  // of unit length
    double speed = 0;
    VehicleType type{};
    Signals<float> signals{};
    double gathered = 0;  // saturated light, summed over the steps
    double travelled = 0;
  };

  void advance() override;
  void mix_types();
  void look_around();
  [[nodiscard]] Steering<float> decide(int index);
  void drive(Vehicle& vehicle, const Steering<float>& wanted) const;
  void collide();
  [[nodiscard]] std::vector<Glow> glows() const;
  [[nodiscard]] float reading(const Vehicle& vehicle, const Eye& eye) const;
  [[nodiscard]] static Steering<float> head_for(const Vehicle& vehicle, const Vec2& offset, double step);
  [[nodiscard]] std::vector<NeighbourGrid::Point> points(bool with_dogs) const;
  void for_each_vehicle(const std::function<void(int)>& work) const;

  VehicleScene scene_;
  std::uint64_t seed_;
  std::array<VehiclePlan, vehicle_types + 1> plans_;  // by type
  std::vector<Vehicle> vehicles_;

  // As the step began.
  std::vector<Glow> glows_;
  Vec2 sum_of_places_;
  NeighbourGrid everyone_;
  NeighbourGrid masters_;  // all but the dogs
  NeighbourGrid touching_;
};

}  // namespace fibra
