#pragma once

#include <cstddef>
#include <functional>

namespace fibra {

// How many parts to cut `amount` into, so that every thread has work but no part is below `least`.
[[nodiscard]] int parts_for(std::size_t amount, std::size_t least);

// Runs work(0) to work(count - 1) on all threads.
void in_parallel(int count, const std::function<void(int)>& work);

// Runs work(first, end) on all threads, over ranges of at least `least` that cover 0 to `count`.
void in_ranges(int count, int least, const std::function<void(int, int)>& work);

}  // namespace fibra
