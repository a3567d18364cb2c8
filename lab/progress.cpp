#include "lab/progress.hpp"

#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <mutex>

namespace fibra {

void do_all(std::size_t count, std::string_view things, const Progress& progress,
            const std::function<void(std::size_t)>& job) {
  std::mutex showing;
  std::size_t done = 0;
  tbb::parallel_for(std::size_t{0}, count, [&](std::size_t index) {
    progress.stop.check();
    job(index);
    const std::scoped_lock lock(showing);
    ++done;
    progress.show(static_cast<double>(done) / count, fmt::format("{} of {} {}", done, count, things));
  });
}

}  // namespace fibra
