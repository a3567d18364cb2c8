#include "genome/random.hpp"

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/seed_seq.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <vector>

namespace fibra {

struct Random::Engine {
  boost::random::mt19937_64 twister;
};

Random::Random(std::uint64_t seed, std::uint64_t generation, std::uint64_t slot, std::uint64_t purpose) {
  std::vector<std::uint32_t> key;
  for (const std::uint64_t part : {seed, generation, slot, purpose}) {
    key.push_back(static_cast<std::uint32_t>(part));
    key.push_back(static_cast<std::uint32_t>(part >> 32));
  }
  boost::random::seed_seq sequence(key);
  engine_ = std::make_unique<Engine>(Engine{boost::random::mt19937_64(sequence)});
}

Random::~Random() = default;

std::uint64_t Random::bits() { return engine_->twister(); }

std::size_t Random::below(std::size_t count) {
  return boost::random::uniform_int_distribution<std::uint64_t>(0, count - 1)(engine_->twister);
}

double Random::unit() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

// The sum of four even draws. Boost's normal distribution calls exp and log, whose last bit depends on the
// CPU.
double Random::bell() {
  constexpr double root_three = 1.7320508075688772;
  const std::uint64_t four = bits();
  double sum = 0;
  for (int shift = 0; shift < 64; shift += 16) sum += static_cast<double>((four >> shift) & 0xFFFF) + 0.5;
  return (sum * 0x1p-16 - 2) * root_three;
}

}  // namespace fibra
