#include "evolution/cluster/crew.hpp"

#include <tbb/task_arena.h>

#include "evolution/cluster/orders.hpp"

namespace fibra {

Crew::Crew(int threads) {
  // In an arena of one, the parallel loops inside an order stay on its own thread.
  for (int i = 0; i < threads; ++i)
    threads_.emplace_back([this] { tbb::task_arena(1).execute([this] { work(); }); });
}

Crew::~Crew() {
  {
    const std::scoped_lock lock(mutex_);
    stop_.raise();
  }
  ordered_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Crew::take(const Letter& letter) {
  const std::scoped_lock lock(mutex_);
  if (letter.topic == Topic::Experiment) {
    breeder_.emplace(resolve_experiment(parse_document(letter.bytes, "the experiment of rank 0")));
  } else {
    orders_.push_back(letter.bytes);
    ordered_.notify_one();
  }
}

std::optional<Letter> Crew::next_answer(std::chrono::microseconds patience) {
  std::unique_lock lock(mutex_);
  if (!answered_.wait_for(lock, patience, [&] { return !answers_.empty(); })) return std::nullopt;
  Letter letter = std::move(answers_.front());
  answers_.pop_front();
  return letter;
}

void Crew::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    ordered_.wait(lock, [&] { return stop_.raised() || !orders_.empty(); });
    if (stop_.raised()) return;
    const std::string order = std::move(orders_.front());
    orders_.pop_front();
    lock.unlock();
    Letter letter = answer(order);
    lock.lock();
    answers_.push_back(std::move(letter));
    answered_.notify_one();
  }
}

Letter Crew::answer(const std::string& order) const {
  try {
    return {0, Topic::Answer, to_bytes(carry_out(from_bytes<Order>(order), breeder_.value(), stop_))};
  } catch (const std::exception& error) {
    return {0, Topic::Failure, error.what()};
  }
}

}  // namespace fibra
