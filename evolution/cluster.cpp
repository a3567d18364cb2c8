#include "evolution/cluster.hpp"

#include <tbb/task_arena.h>

#include <algorithm>

#include "evolution/cluster/crew.hpp"
#include "evolution/cluster/orders.hpp"
#include "physics/judge.hpp"

namespace fibra {
namespace {

using std::chrono::microseconds;

// A rank's main thread: it watches the post and its own crew, and sleeps in between, since the crew needs the
// cores.
class Desk {
 public:
  explicit Desk(Post& post) : post_(post) {}

  // A letter from another rank, or else an answer of this rank's crew, which comes as if from rank 0.
  [[nodiscard]] std::optional<Letter> next_letter() {
    std::optional<Letter> letter = post_.receive();
    if (!letter && crew_) letter = crew_->next_answer(pause_);
    if (!letter && !crew_) std::this_thread::sleep_for(pause_);
    pause_ = letter ? shortest_pause : std::min(pause_ + pause_ / 4, longest_pause);
    return letter;
  }

  void send(Letter letter) {
    if (letter.rank == post_.rank()) {
      crew_->take(letter);
    } else {
      post_.send(std::move(letter));
    }
  }

  [[nodiscard]] bool open() const { return crew_.has_value(); }
  void close() { crew_.reset(); }

  const Hello self{tbb::this_task_arena::max_concurrency(), physics_build()};

 private:
  static constexpr microseconds shortest_pause{40};
  static constexpr microseconds longest_pause{1000};

  Post& post_;
  std::optional<Crew> crew_{std::in_place, self.threads};
  microseconds pause_ = shortest_pause;
};

// Rank 0. It gives an order to each idle thread, wherever that is, and another when that one is answered.
class Foreman : public Executor {
 public:
  explicit Foreman(Post& post) : desk_(post), ranks_(post.size()), idle_(desk_.self.threads, 0) {}
  ~Foreman() override { dismiss(); }

  std::vector<JobResult> run(const Breeder& breeder, std::span<const Job> jobs,
                             const StopFlag& stop) override {
    std::vector<Order> orders;
    for (const std::size_t index : longest_first(jobs))
      orders.push_back({static_cast<std::uint32_t>(index), jobs[index]});
    return farm_out<JobResult>(breeder, orders, stop);
  }

  Judgement judge(const Breeder& breeder, const Entrant& entrant, std::span<const std::uint64_t> seeds,
                  const StopFlag& stop) override {
    std::vector<Order> orders(seeds.size());
    for (std::uint32_t i = 0; i < seeds.size(); ++i) orders[i] = {i, TrialOrder{entrant, seeds[i]}};
    return combine_trials(seeds, farm_out<TrialResult>(breeder, orders, stop));
  }

  // Results would differ between ranks with other physics, and with them the whole run.
  void meet_ranks() {
    for (int met = 1; met < ranks_;) {
      const std::optional<Letter> letter = desk_.next_letter();
      if (!letter) continue;
      halted_ = halted_ || letter->topic == Topic::Halt;
      if (letter->topic != Topic::Hello) continue;
      const auto hello = from_bytes<Hello>(letter->bytes);
      if (hello.build != desk_.self.build) {
        refuse("rank {} has {}, but rank 0 has {}; run one build of Fibra on all of them", letter->rank,
               hello.build, desk_.self.build);
      }
      idle_.insert(idle_.end(), hello.threads, letter->rank);
      ++met;
    }
  }

 private:
  template <class Result>
  std::vector<Result> farm_out(const Breeder& breeder, std::span<const Order> orders, const StopFlag& stop) {
    std::vector<Result> results(orders.size());
    for (std::size_t sent = 0, answered = 0; answered < orders.size();) {
      if (stop.raised() || halted_) {
        dismiss();
        throw Stopped();
      }
      if (!std::exchange(briefed_, true)) tell_all(0, Topic::Experiment, to_toml(breeder.experiment()));
      for (; sent < orders.size() && !idle_.empty(); idle_.pop_front()) {
        desk_.send({idle_.front(), Topic::Order, to_bytes(orders[sent++])});
      }
      const std::optional<Letter> letter = desk_.next_letter();
      if (!letter) continue;
      if (letter->topic == Topic::Failure)
        throw std::runtime_error(fmt::format("rank {}: {}", letter->rank, letter->bytes));
      halted_ = letter->topic == Topic::Halt;
      if (halted_) continue;
      auto answer = from_bytes<Answer>(letter->bytes);
      results.at(answer.index) = std::get<Result>(std::move(answer.result));
      idle_.push_back(letter->rank);
      ++answered;
    }
    return results;
  }

  void tell_all(int first_rank, Topic topic, const std::string& bytes) {
    for (int rank = first_rank; rank < ranks_; ++rank) desk_.send({rank, topic, bytes});
  }

  // MPI may end only when every letter has been received, so this reads on to each rank's last.
  void dismiss() {
    if (!desk_.open()) return;
    halted_ = true;
    tell_all(1, Topic::Goodbye, "");
    desk_.close();
    for (int gone = 1; gone < ranks_;) {
      const std::optional<Letter> letter = desk_.next_letter();
      if (letter && letter->topic == Topic::Goodbye) ++gone;
    }
  }

  Desk desk_;
  int ranks_;
  std::deque<int> idle_;  // the rank of each thread that has no order
  bool briefed_ = false;
  bool halted_ = false;
};

void serve(Post& post, const StopFlag& stop) {
  Desk desk(post);
  desk.send({0, Topic::Hello, to_bytes(desk.self)});
  for (bool halted = false;;) {
    if (stop.raised() && !std::exchange(halted, true)) desk.send({0, Topic::Halt});
    std::optional<Letter> letter = desk.next_letter();
    if (!letter) continue;
    if (letter->topic == Topic::Goodbye) break;
    if (letter->topic == Topic::Experiment || letter->topic == Topic::Order) letter->rank = post.rank();
    try {
      desk.send(std::move(*letter));
    } catch (const InputError& error) {
      desk.send({0, Topic::Failure, error.what()});
    }
  }
  desk.close();
  desk.send({0, Topic::Goodbye});
}

}  // namespace

int lead_or_serve(const std::function<int(Executor&)>& lead, const StopFlag& (*watch_signals)()) {
  if (launched_ranks() <= 1) {
    Executor threads;
    return lead(threads);
  }
  Post post;
  if (post.rank() != 0) {
    serve(post, watch_signals());
    return 0;
  }
  Foreman foreman(post);
  foreman.meet_ranks();
  return lead(foreman);
}

}  // namespace fibra
