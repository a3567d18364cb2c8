// Takes the place of oneTBB's loop in the ThreadSanitizer build. A packaged oneTBB hands over work in ways
// that the sanitizer cannot see, so every loop would be reported, and to suppress that would hide real races
// too. Here neighbouring indices always run on different threads, whatever the timing and the number of
// cores.
#pragma once

#include <tbb/partitioner.h>

#include <future>

namespace tbb {

template <class Index, class Body>
void parallel_for(Index first, Index last, const Body& body, const simple_partitioner& /*ignored*/ = {}) {
  constexpr Index threads = 2;
  const auto share = [&](Index start) {
    for (Index index = start; index < last; index += threads) body(index);
  };
  std::future<void> other;
  if (first + 1 < last) other = std::async(std::launch::async, share, first + 1);
  share(first);
  if (other.valid()) other.get();
}

}  // namespace tbb
