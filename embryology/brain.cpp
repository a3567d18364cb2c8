#include "embryology/brain.hpp"

namespace fibra {

void MuscleSettings::describe(Keys& keys) {
  keys.number("muscles.stroke", stroke, {0, 0.9}, "rest lengths",
              "How far a muscle reels each way; 0 turns muscles off");
  keys.number("muscles.min_tempo", min_tempo, {0.01, 10}, "Hz", "The slowest clock");
  keys.number("muscles.max_tempo", max_tempo, {0.01, 10}, "Hz", "The fastest clock");
  keys.number("muscles.reel_speed", reel_speed, {0, 100}, "rest lengths/s",
              "The fastest that a muscle reels");
  keys.number("muscles.force", force, {0, 1e9}, "N", "The hardest that a muscle pulls");
  keys.number("muscles.ramp", ramp, {0, 100}, "s", "How long the stroke takes to build up at the start");
  if (min_tempo > max_tempo) throw SettingError("muscles.max_tempo", "must not be below muscles.min_tempo");
}

}  // namespace fibra
