#pragma once

#include "embryology/growth.hpp"
#include "world/tensegrity/rules.hpp"

namespace fibra {

struct ScreenSettings {
  bool enabled = true;
  bool contact = true;
  int rounds = 96;
  int wave_rounds = 48;
  int extra_passes = 1;
  float trial_share = 0.5F;
  float roughness = 3;
  float final_delay = 4;
  float spread = 0.033F;
  float rein_spread = 2.5F;
  float inheritance = 1;
  float muscle_share = 1;
  float rein_share = 1;

  void describe(Keys& keys);
};

// Breeds a genome's brain words in the screen, on its settled body, and returns the best that it finds.
// The winner grows from its bits into exactly the brain that was screened. A body that the screen cannot
// take comes back as it is.
[[nodiscard]] Screened breed_brood(const Bits& genome, const Lexicon& lexicon, const Rules& rules,
                                   const ScreenSettings& settings, std::size_t max_bits, Random& random,
                                   const StopFlag& stop);

}  // namespace fibra
