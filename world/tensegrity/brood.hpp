#pragma once

#include "embryology/growth.hpp"
#include "world/tensegrity/rules.hpp"

namespace fibra {

struct ScreenSettings {
  bool enabled = true;
  int rounds = 40;
  int parents = 4;
  float spread = 0.08F;
  float nudged_share = 1;
  float rewiring = 1;
  float least_muscles = 0.3F;
  float least_reins = 1;
  float trial_share = 1;

  void describe(Keys& keys);
};

// Breeds a genome's brain words in the screen, on its settled body, and returns the best that it finds.
// The winner grows from its bits into exactly the brain that was screened. A body that the screen cannot
// take comes back as it is.
[[nodiscard]] Screened breed_brood(const Bits& genome, const Lexicon& lexicon, const Rules& rules,
                                   const ScreenSettings& settings, std::size_t max_bits, Random& random,
                                   const StopFlag& stop);

}  // namespace fibra
