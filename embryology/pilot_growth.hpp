#pragma once

#include "embryology/growth.hpp"

namespace fibra {

// Gives the embryo its pilot, with that one's parts and the effects of its words. If there is nothing to
// sense it gets none, and every word of the senses is struck out.
void grow_pilot(Embryo& embryo, const Lexicon& lexicon, const SenseSettings& senses);

}  // namespace fibra
