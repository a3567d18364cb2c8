#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "evolution/cluster/post.hpp"
#include "evolution/job.hpp"

namespace fibra {

// One rank's threads. Each does one order at a time, and answers with a letter for rank 0.
class Crew {
 public:
  explicit Crew(int threads);
  ~Crew();  // drops the work under way

  // Takes the experiment, and then orders.
  void take(const Letter& letter);

  // An answer or a failure, if there is one within that time.
  [[nodiscard]] std::optional<Letter> next_answer(std::chrono::microseconds patience);

 private:
  void work();
  [[nodiscard]] Letter answer(const std::string& order) const;

  std::optional<Breeder> breeder_;
  StopFlag stop_;
  std::mutex mutex_;
  std::condition_variable ordered_;
  std::condition_variable answered_;
  std::deque<std::string> orders_;
  std::deque<Letter> answers_;
  std::vector<std::thread> threads_;
};

}  // namespace fibra
