#pragma once

#include <memory>

#include "embryology/growth.hpp"
#include "world/species.hpp"
#include "world/tensegrity/rules.hpp"

namespace fibra {

inline constexpr std::string_view tensegrity_species_name = "tensegrity";

// The prefix of the tables in a tensegrity's stored form; see embryology/stored_body.hpp.
inline const std::string stored_body_prefix = "body";

// A grown tensegrity. Its body lies on its most stable face, with its centre of mass above the origin.
class Tensegrity : public Creature {
 public:
  Tensegrity(const Recipe& recipe, const Bits& genome);
  Tensegrity(Rules rules, const Lexicon& lexicon, const Bits& genome);

  [[nodiscard]] const Body& body() const { return embryo_.body; }
  [[nodiscard]] const Embryo& embryo() const { return embryo_; }
  [[nodiscard]] const Brain& brain() const { return brain_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }

  [[nodiscard]] TrialResult trial(std::uint64_t seed, const StopFlag& stop) const override;
  [[nodiscard]] std::vector<Ordeal> ordeals() const override;
  [[nodiscard]] int bars() const override { return body().structure.bar_count(); }
  [[nodiscard]] Explanation explain() const override;
  [[nodiscard]] StoredForm stored_form(std::uint64_t trial_seed) const override;

 private:
  Rules rules_;
  Embryo embryo_;
  Brain brain_;
};

[[nodiscard]] SpeciesKind tensegrity_kind();

}  // namespace fibra
