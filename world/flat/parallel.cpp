#include "world/flat/parallel.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>

#include <algorithm>

namespace fibra {

int parts_for(std::size_t amount, std::size_t least) {
  if (amount < 2 * least) return 1;
  const std::size_t threads = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
  return static_cast<int>(threads == 1 ? 1 : std::min(amount / least, 2 * threads));
}

void in_parallel(int count, const std::function<void(int)>& work) {
  if (count == 1) return work(0);
  tbb::parallel_for(0, count, work, tbb::simple_partitioner());
}

void in_ranges(int count, int least, const std::function<void(int, int)>& work) {
  const int parts = parts_for(count, least);
  const auto start = [&](std::int64_t part) { return static_cast<int>(count * part / parts); };
  in_parallel(parts, [&](int part) { work(start(part), start(part + 1)); });
}

}  // namespace fibra
