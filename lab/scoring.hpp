// A subject judged afresh.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "lab/subject/subject.hpp"

namespace fibra {

struct Scoring {
  Judgement judgement;
  std::string unit;
  bool held_out = false;  // whether it was on the held-out trials
};

// On the held-out trials, unless a count or a first seed is given.
[[nodiscard]] Scoring score_subject(const Subject& subject, std::optional<int> trials,
                                    std::optional<std::uint64_t> first_seed);
[[nodiscard]] nlohmann::ordered_json score_json(const Subject& subject, const Scoring& scoring);
[[nodiscard]] std::string score_text(const Subject& subject, const Scoring& scoring);

// One trial, by default the first held-out one, as CSV: 60 rows a second of the time and each joint's x, y,
// z.
[[nodiscard]] std::string trace_csv(const Subject& subject, std::optional<std::uint64_t> seed);

}  // namespace fibra
