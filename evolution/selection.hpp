#pragma once

#include <memory>
#include <span>

#include "evolution/individual.hpp"
#include "evolution/search_settings.hpp"

namespace fibra {

// Ask and tell. The survivors are its whole state, so the store needs to know nothing of the method.
class Selection {
 public:
  virtual ~Selection() = default;

  // A parent for the child in this slot, or null for a fresh genome.
  [[nodiscard]] virtual const Individual* ask(std::span<const Individual> survivors, int generation, int slot,
                                              Random& random) const = 0;

  // Who is left of the old survivors and their children. Both lists are by id; of two equals, the older
  // stays.
  [[nodiscard]] virtual std::vector<Individual> tell(std::vector<Individual> candidates,
                                                     int generation) const = 0;
};

[[nodiscard]] std::unique_ptr<Selection> make_selection(const SearchSettings& settings, const Axes& axes);

}  // namespace fibra
