#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace fibra {

// One stream of the search's chance. Its key alone decides what it draws, on any thread or machine.
class Random {
 public:
  explicit Random(std::uint64_t seed, std::uint64_t generation = 0, std::uint64_t slot = 0,
                  std::uint64_t purpose = 0);
  ~Random();

  std::uint64_t bits();
  std::size_t below(std::size_t count);  // 0 to count - 1; count must be positive
  double unit();                         // in [0, 1)
  bool chance(double probability) { return unit() < probability; }
  double bell();  // close to normal, with mean 0 and variance 1

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace fibra
