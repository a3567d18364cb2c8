// Letters between the ranks of an MPI launch. Only post.cpp knows MPI, and it builds without it too.
#pragma once

#include <memory>
#include <optional>
#include <string>

namespace fibra {

extern const bool built_with_mpi;

// How many processes mpirun or srun started along with this one; 1 if it runs alone. It does not start MPI.
[[nodiscard]] int launched_ranks();

enum class Topic {
  Hello,       // to rank 0: a rank's threads and physics
  Experiment,  // from rank 0, before any order
  Order,
  Answer,
  Failure,  // to rank 0: an order threw
  Halt,     // to rank 0: a rank got a signal
  Goodbye,  // each way, and the last letter of each
};

struct Letter {
  int rank = 0;  // the other party
  Topic topic = Topic::Goodbye;
  std::string bytes;
};

// Starts and ends MPI, so a process can have only one. Use it on the main thread. Nothing in it waits, since
// a rank that waits in MPI spins. Letters from one rank arrive in order.
class Post {
 public:
  Post();
  Post(const Post&) = delete;
  ~Post();

  [[nodiscard]] int rank() const { return rank_; }
  [[nodiscard]] int size() const { return size_; }

  void send(Letter letter);
  [[nodiscard]] std::optional<Letter> receive();

 private:
  struct Outbox;
  std::unique_ptr<Outbox> outbox_;
  int rank_ = 0;
  int size_ = 1;
};

}  // namespace fibra
