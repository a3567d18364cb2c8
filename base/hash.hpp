#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace fibra {

// The one source of chance inside a simulation: a pure function of (trial seed, step, agent).
// Each round is the SplitMix64 finaliser (Steele, Lea and Flood 2014).
constexpr std::uint64_t draw(std::uint64_t seed, std::uint64_t step, std::uint64_t agent) {
  const auto mix = [](std::uint64_t x) {
    x += 0x9E3779B97F4A7C15;
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
  };
  return mix(mix(mix(seed) ^ step) ^ agent);
}

// The same draw as a number in [low, high).
constexpr float draw_between(float low, float high, std::uint64_t seed, std::uint64_t step,
                             std::uint64_t agent = 0) {
  return low + (high - low) * (static_cast<float>(draw(seed, step, agent) >> 40) * 0x1p-24F);
}

// A running hash of values (never of struct padding), which can be saved and carried on.
class Digest {
 public:
  explicit Digest(std::uint64_t state = 0) : state_(state) {}

  Digest& add(std::string_view bytes);

  template <class Number>
    requires std::is_arithmetic_v<Number>
  Digest& add(std::span<const Number> numbers) {
    return add(std::string_view(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()));
  }

  template <class Number>
    requires std::is_arithmetic_v<Number>
  Digest& add(Number number) {
    return add(std::span<const Number>(&number, 1));
  }

  [[nodiscard]] std::uint64_t value() const { return state_; }
  [[nodiscard]] std::string hex() const;

 private:
  std::uint64_t state_;
};

}  // namespace fibra
