#pragma once

#include "embryology/growth.hpp"
#include "genome/random.hpp"

namespace fibra {

// One change to the body: a limb budded, copied or cut off, bars grown, another body word, or a raw bit.
[[nodiscard]] Bits mutate_body(const Bits& genome, const Lexicon& lexicon, const BodySettings& settings,
                               Random& random);

// A sensor moved, a trait of the pilot set, or a change to a vehicle's network.
[[nodiscard]] Bits mutate_pilot(const Bits& genome, const Lexicon& lexicon, Random& random);

// For a search with no screen: wires some plain cables and nudges some amounts, or changes a few brain words.
[[nodiscard]] Bits mutate_brain(const Bits& genome, const Lexicon& lexicon, const BodySettings& settings,
                                Random& random);

// The same body with no connect word, so that a gait that is stuck can start again.
[[nodiscard]] Bits without_muscles(const Bits& genome, const Lexicon& lexicon);

// Makes a muscle of every plain cable, timed to a random wave. A brood tries many waves, so this is for a
// search with no screen.
[[nodiscard]] Bits with_wave(const Bits& genome, const Lexicon& lexicon, const BodySettings& settings,
                             Random& random);

}  // namespace fibra
