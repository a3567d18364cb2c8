#include "embryology/body.hpp"

#include "embryology/stored_body.hpp"

namespace fibra {

void BodySettings::describe(Keys& keys) {
  keys.number("body.span", span, {0.01, 100}, "m", "A bar's length before words change it");
  keys.integer("body.max_bars", max_bars, {3, max_bars_limit}, "", "Growth stops at this many bars");
  keys.number("body.radius", radius, {1e-3, 0.1}, "spans", "A bar's radius");
  keys.number("body.density", density, {1e-3, 1e4}, "kg/m³", "A bar's mass is this times its length cubed");
  keys.number("body.stiffness", stiffness, {1e-2, 1e6}, "N/m", "Of every cable, whatever the span");
  keys.number("body.cable_damping", cable_damping, {0, 1e4}, "N s/m",
              "Of every cable at span 1; it scales with span^1.5");
  keys.choice("body.egg", egg, {"evolved", "prism", "six-bar", "three-bar", "stored"},
              "The first brick; the genome chooses an evolved one, and the egg.* tables hold a stored one");
  keys.flag("body.frozen", frozen, "Skip the words that change the body, so that only the gait evolves");
  if (egg == Egg::Stored) describe_structure(keys, "egg", stored_egg);
  if (egg == Egg::SixBar && max_bars < 6)
    throw SettingError("body.max_bars", "must be at least 6 with a six-bar egg");
}

}  // namespace fibra
