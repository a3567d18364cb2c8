#include "evolution/writer_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstring>
#include <thread>

namespace fibra {
namespace {

// Not run.db itself: on NFS, flock and SQLite's own locks are of one kind, and would block each other.
const char* const lock_name = ".lock";

}  // namespace

WriterLock::WriterLock(const std::filesystem::path& folder)
    : file_(open((folder / lock_name).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
  if (file_ < 0) refuse("{}: cannot write this run: {}", folder.string(), std::strerror(errno));
  // A reader that asks is_held takes the lock for an instant.
  for (int tries = 0; tries < 20; ++tries) {
    if (flock(file_, LOCK_EX | LOCK_NB) == 0) return;
    if (errno != EWOULDBLOCK) break;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  const int cause = errno;
  close(file_);
  if (cause != EWOULDBLOCK) refuse("{}: cannot lock this run: {}", folder.string(), std::strerror(cause));
  throw RunBusy(fmt::format("{}: another process is writing this run; stop that one first", folder.string()));
}

WriterLock::~WriterLock() { close(file_); }

bool WriterLock::is_held(const std::filesystem::path& folder) {
  const int file = open((folder / lock_name).c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return false;
  const bool held = flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  close(file);
  return held;
}

}  // namespace fibra
