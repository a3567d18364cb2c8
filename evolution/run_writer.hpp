#pragma once

#include "evolution/database.hpp"
#include "evolution/search.hpp"
#include "evolution/writer_lock.hpp"

namespace fibra {

// The one writer of a run folder. run.db is the truth, and champions/ follows it.
class RunWriter {
 public:
  RunWriter(const std::filesystem::path& folder, const StopFlag& stop);

  // In one transaction. `before` are the survivors that the store holds now.
  void store(const Generation& generation, std::span<const Individual> before);

  // Writes again each file of champions/ that is missing or differs, as after a kill.
  void repair_champions();

 private:
  void forget_line(Id id);
  void publish(const std::string& name, const std::string& json) const;

  std::filesystem::path folder_;
  std::unique_ptr<Database> database_;
  WriterLock lock_;
};

}  // namespace fibra
