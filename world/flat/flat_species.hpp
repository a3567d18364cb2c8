// The species that evolve in flat worlds. A trial is a scene, which the viewer and `swarm` can play too.
#pragma once

#include "world/flat/flat_scene.hpp"
#include "world/species.hpp"

namespace fibra {

[[nodiscard]] SpeciesKind slime_kind();
[[nodiscard]] SpeciesKind physarum_kind();
[[nodiscard]] SpeciesKind vehicle_kind();

class FlatCreature : public Creature {
 public:
  // Its trial is make_world(scene(seed), seed), for the scene's number of steps.
  [[nodiscard]] virtual FlatScene scene(std::uint64_t seed) const = 0;

  // The recording follows the first few agents: x and y of each.
  [[nodiscard]] StoredForm stored_form(std::uint64_t trial_seed) const override;

 protected:
  static void run_until(FlatWorld& world, int steps, const StopFlag& stop);

 private:
  [[nodiscard]] virtual Settings tables() const = 0;
};

// The variation that all three share.
class FlatSpecies : public Species {
 public:
  // A founder has `founder_words` random words of each verb. It refuses a lexicon that is no dialect of
  // `native`.
  FlatSpecies(Lexicon lexicon, const Lexicon& native, int founder_words);

  [[nodiscard]] Bits founder(Random& random) const override;
  [[nodiscard]] Bits vary(const Bits& parent, Random& random) const override;

 protected:
  [[nodiscard]] const Lexicon& lexicon() const { return lexicon_; }

 private:
  Lexicon lexicon_;
  int founder_words_;
};

}  // namespace fibra
