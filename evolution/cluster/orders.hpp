// Work and its results as bytes. Each carries the index of its place in the batch.
#pragma once

#include <string>
#include <variant>

#include "evolution/job.hpp"

namespace fibra {

struct TrialOrder {
  Entrant entrant;
  std::uint64_t seed = 0;
};

struct Order {
  std::uint32_t index = 0;
  std::variant<Job, TrialOrder> work;
};

struct Answer {
  std::uint32_t index = 0;
  std::variant<JobResult, TrialResult> result;
};

// What a rank tells rank 0 of itself.
struct Hello {
  int threads = 0;
  std::string build;
};

// A Message is one of the three above.
template <class Message>
[[nodiscard]] std::string to_bytes(const Message& message);
template <class Message>
[[nodiscard]] Message from_bytes(const std::string& bytes);

[[nodiscard]] Answer carry_out(const Order& order, const Breeder& breeder, const StopFlag& stop);

}  // namespace fibra
