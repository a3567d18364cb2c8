#pragma once

#include <filesystem>

#include "base/error.hpp"

namespace fibra {

// Thrown when another process is writing the run.
class RunBusy : public InputError {
 public:
  using InputError::InputError;
};

// The right to write a run. The kernel holds it, so it ends with the process, however that ends.
class WriterLock {
 public:
  explicit WriterLock(const std::filesystem::path& folder);  // throws RunBusy
  WriterLock(const WriterLock&) = delete;
  ~WriterLock();

  [[nodiscard]] static bool is_held(const std::filesystem::path& folder);

 private:
  int file_;
};

}  // namespace fibra
