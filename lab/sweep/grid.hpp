#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "evolution/experiment.hpp"

namespace fibra {

inline constexpr std::size_t max_sweep_runs = 100'000;

struct VariedKey {
  std::string key;
  std::vector<std::string> values;  // as typed
};

// An experiment under every combination of the varied keys' values. The last key changes fastest.
class Grid {
 public:
  // Takes the texts of --vary KEY=A,B. Every cell is checked here, so that no fault waits for the night.
  Grid(Document base, std::span<const std::string> varied);

  [[nodiscard]] const std::vector<VariedKey>& varied() const { return varied_; }
  [[nodiscard]] std::size_t cells() const { return cells_; }
  [[nodiscard]] Experiment experiment(std::size_t cell) const;
  [[nodiscard]] std::string name(std::size_t cell) const;  // "2-tournament", fit for a folder

 private:
  [[nodiscard]] std::vector<std::string> values(std::size_t cell) const;
  void check_cells() const;

  Document base_;
  std::vector<VariedKey> varied_;
  std::size_t cells_ = 1;
};

}  // namespace fibra
