// What the command line, the viewer and the flat species know of any flat world.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/hash.hpp"
#include "world/species.hpp"

namespace fibra {

inline constexpr int max_field_side = 8192;
inline constexpr int max_agents = 1 << 26;
inline constexpr int max_scene_steps = 1'000'000'000;
inline constexpr Range any_place{-1e6, 1e6};
inline constexpr int steps_per_second = 60;  // when a world is played

// Users type degrees; everything inside is in turns.
constexpr float turns(float degrees) { return degrees / 360; }

// Lengths are in cells; y is up.
struct Agent {
  int id = 0;
  int kind = 0;  // a slime's species, or a vehicle's type
  double x = 0;
  double y = 0;
  double heading = 0;  // in turns, anticlockwise from the x axis, from 0 to 1

  bool operator==(const Agent&) const = default;
};

// The keys that every scene has.
struct Field {
  int width = 0;
  int height = 0;
  int count = 0;

  void describe(Keys& keys);
  [[nodiscard]] std::size_t cells() const { return static_cast<std::size_t>(width) * height; }
};

// Lists a table, and refuses more than `most` rows or a number outside the range of its column.
void describe_rows(Keys& keys, std::string_view key, Rows& rows, std::size_t most,
                   const std::vector<std::pair<std::string, Range>>& columns, std::string_view meaning);

class FlatWorld {
 public:
  virtual ~FlatWorld() = default;

  void step() {
    advance();
    ++steps_;
  }
  [[nodiscard]] std::int64_t steps() const { return steps_; }

  [[nodiscard]] virtual const Field& field() const = 0;
  [[nodiscard]] virtual std::vector<Agent> agents() const = 0;  // in order of id

  // One byte a cell, the lowest row first: the trail, the light or the surface.
  [[nodiscard]] virtual std::vector<std::uint8_t> map() const = 0;
  [[nodiscard]] virtual std::vector<Measure> measures() const = 0;

  // Of every agent, and of the trail if there is one.
  [[nodiscard]] std::string digest() const;

 private:
  virtual void advance() = 0;
  virtual void add_trail_to(Digest& /*digest*/) const {}

  std::int64_t steps_ = 0;
};

// The value of the measure of that name, or 0 if there is none.
[[nodiscard]] double measure(const std::vector<Measure>& measures, std::string_view name);

}  // namespace fibra
