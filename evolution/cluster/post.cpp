#include "evolution/cluster/post.hpp"

#ifdef FIBRA_MPI
#include <mpi.h>
#endif

#include <cstdlib>
#include <list>

#include "base/error.hpp"

namespace fibra {

int launched_ranks() {
  // Open MPI's launcher; MPICH's, Intel's and srun --mpi=pmi2; srun --mpi=pmix. Plain srun starts no MPI job.
  const char* count = std::getenv("OMPI_COMM_WORLD_SIZE");
  if (count == nullptr) count = std::getenv("PMI_SIZE");
  if (count == nullptr && std::getenv("PMIX_RANK") != nullptr) count = std::getenv("SLURM_STEP_NUM_TASKS");
  return count == nullptr ? 1 : std::atoi(count);
}

#ifdef FIBRA_MPI

const bool built_with_mpi = true;

// MPI reads a letter's bytes until it reports them sent.
struct Post::Outbox {
  struct Sending {
    std::string bytes;
    MPI_Request request = MPI_REQUEST_NULL;
  };
  std::list<Sending> letters;
};

Post::Post() : outbox_(std::make_unique<Outbox>()) {
  int granted = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &granted);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
  if (size_ == launched_ranks()) return;
  MPI_Finalize();
  refuse("{} ranks were launched, but MPI sees {}; use the mpirun of the MPI that Fibra was built with",
         launched_ranks(), size_);
}

Post::~Post() {
  while (!outbox_->letters.empty()) static_cast<void>(receive());
  MPI_Finalize();
}

void Post::send(Letter letter) {
  Outbox::Sending& sending = outbox_->letters.emplace_back(Outbox::Sending{std::move(letter.bytes)});
  MPI_Isend(sending.bytes.data(), static_cast<int>(sending.bytes.size()), MPI_BYTE, letter.rank,
            static_cast<int>(letter.topic), MPI_COMM_WORLD, &sending.request);
}

std::optional<Letter> Post::receive() {
  outbox_->letters.remove_if([](Outbox::Sending& sending) {
    int sent = 0;
    MPI_Test(&sending.request, &sent, MPI_STATUS_IGNORE);
    return sent != 0;
  });
  int arrived = 0;
  MPI_Status status;
  // A probe that finds nothing also moves MPI's work on, so a second one may find what that brought in.
  for (int probes = 0; probes < 2 && arrived == 0; ++probes) {
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &arrived, &status);
  }
  if (arrived == 0) return std::nullopt;
  int size = 0;
  MPI_Get_count(&status, MPI_BYTE, &size);
  Letter letter{status.MPI_SOURCE, static_cast<Topic>(status.MPI_TAG), std::string(size, '\0')};
  MPI_Recv(letter.bytes.data(), size, MPI_BYTE, status.MPI_SOURCE, status.MPI_TAG, MPI_COMM_WORLD,
           MPI_STATUS_IGNORE);
  return letter;
}

#else

const bool built_with_mpi = false;

struct Post::Outbox {};

Post::Post() {
  refuse(
      "this Fibra was built without MPI, so each of the {} ranks would do the whole run; install an MPI such "
      "as libopenmpi-dev and build again, or run it without mpirun",
      launched_ranks());
}
Post::~Post() = default;
void Post::send(Letter /*letter*/) {}
std::optional<Letter> Post::receive() { return std::nullopt; }

#endif

}  // namespace fibra
