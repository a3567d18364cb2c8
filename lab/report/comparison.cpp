#include "lab/report/comparison.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "base/statistics.hpp"
#include "lab/table.hpp"

namespace fibra {
namespace {

// With fewer runs a side, no rank-sum test can reach p < 0.05.
constexpr std::size_t fewest_telling_runs = 4;
// A run ends with a whole generation, so it may fall short of its budget by a long one.
constexpr double long_generation = 3;  // in mean generations of that run
constexpr double like_budget_ratio = 1.1;

std::string group_name(const StudiedRun& run, const std::vector<std::string>& keys) {
  std::vector<std::string> values;
  values.reserve(keys.size());
  for (const std::string& key : keys)
    values.push_back(run.conditions.contains(key) ? run.condition(key) : "none");
  return keys.empty() ? "all runs" : fmt::format("{}", fmt::join(values, ", "));
}

// One changed key often brings others with it, as a task brings its settings. Those add nothing to a name.
std::vector<std::string> telling_keys(const Study& study) {
  std::vector<std::string> candidates = study.varied;
  std::ranges::stable_partition(candidates, [&](const std::string& key) {
    return std::ranges::all_of(study.runs,
                               [&](const StudiedRun& run) { return run.conditions.contains(key); });
  });
  std::vector<std::string> keys;
  std::size_t groups = 1;
  for (const std::string& key : candidates) {
    keys.push_back(key);
    std::set<std::string> names;
    for (const StudiedRun& run : study.runs) names.insert(group_name(run, keys));
    if (names.size() == std::exchange(groups, names.size())) keys.pop_back();
  }
  return keys;
}

void summarise(Group& group, const Study& study) {
  std::vector<double> generations;
  std::vector<double> cpu_seconds;
  for (const std::size_t run : group.runs) {
    const GenerationRow& last = study.runs[run].history.back();
    group.values.push_back(last.best.held_out);
    generations.push_back(last.generation);
    cpu_seconds.push_back(last.cpu_seconds);
  }
  group.held_out = MedianBootstrap(group.values.size()).band(group.values);
  group.generations = median(generations);
  group.cpu_seconds = median(cpu_seconds);
}

std::vector<Group> group_runs(const Study& study, const std::vector<std::string>& keys) {
  std::vector<Group> groups;
  std::map<std::string, std::size_t> by_name;
  for (std::size_t i = 0; i < study.runs.size(); ++i) {
    if (study.runs[i].history.empty()) continue;
    const auto [entry, fresh] = by_name.emplace(group_name(study.runs[i], keys), groups.size());
    if (fresh) groups.push_back({entry->first, study.runs[i].unit});
    groups[entry->second].runs.push_back(i);
  }
  for (Group& group : groups) summarise(group, study);
  return groups;
}

std::vector<PairTest> test_pairs(const std::vector<Group>& groups) {
  std::vector<PairTest> tests;
  std::vector<double> p_values;
  const std::size_t firsts = groups.size() <= most_groups_in_all_pairs ? groups.size() : 1;
  for (std::size_t first = 0; first < firsts; ++first) {
    for (std::size_t second = first + 1; second < groups.size(); ++second) {
      if (groups[first].unit != groups[second].unit) continue;
      tests.push_back({first, second, rank_sum(groups[first].values, groups[second].values)});
      p_values.push_back(tests.back().rank_sum.p);
    }
  }
  const std::vector<double> adjusted = holm_adjusted(p_values);
  for (std::size_t i = 0; i < tests.size(); ++i) tests[i].adjusted_p = adjusted[i];
  return tests;
}

bool budgets_differ(const Study& study) {
  std::set<int> generations;
  double most_spent = 0;
  double least_budget = std::numeric_limits<double>::infinity();
  for (const StudiedRun& run : study.runs) {
    if (run.history.empty()) continue;
    const GenerationRow& last = run.history.back();
    generations.insert(last.generation);
    most_spent = std::max(most_spent, last.cpu_seconds);
    least_budget = std::min(least_budget, last.cpu_seconds * (1 + long_generation / run.history.size()));
  }
  return generations.size() > 1 && most_spent > like_budget_ratio * least_budget;
}

std::vector<std::string> cautions_about(const Study& study, const std::vector<Group>& groups) {
  std::vector<std::string> cautions;
  for (const StudiedRun& run : study.runs) {
    if (run.history.empty())
      cautions.push_back(run.folder.string() + " has no generation yet, and is left out.");
  }
  if (budgets_differ(study)) {
    cautions.emplace_back(
        "The runs had neither equal generations nor equal CPU time, which favours the longer ones.");
  }
  for (const Group& group : groups) {
    std::set<std::uint64_t> seeds;
    for (const std::size_t run : group.runs) seeds.insert(study.runs[run].seed);
    if (seeds.size() < group.runs.size()) {
      cautions.push_back(
          fmt::format("Some runs of '{}' share a seed, so they are not replicates.", group.name));
    }
  }
  if (std::ranges::any_of(groups, [&](const Group& group) { return group.unit != groups[0].unit; })) {
    cautions.emplace_back("The scores have different units. Only groups with the same unit are tested.");
  }
  const auto small = [](const Group& group) { return group.runs.size() < fewest_telling_runs; };
  if (study.runs.size() > 1 && std::ranges::any_of(groups, small)) {
    cautions.push_back(
        fmt::format("With fewer than {} runs in a group, bands and tests say little.", fewest_telling_runs));
  }
  return cautions;
}

}  // namespace

Comparison compare_runs(const Study& study) {
  Comparison comparison{.keys = telling_keys(study)};
  comparison.groups = group_runs(study, comparison.keys);
  comparison.tests = test_pairs(comparison.groups);
  comparison.cautions = cautions_about(study, comparison.groups);
  return comparison;
}

std::string to_text(const Comparison& comparison) {
  Table groups({fmt::format("{}", fmt::join(comparison.keys, ", ")), "runs", "median held-out",
                "95% interval", "generations", "CPU s"},
               "<>>>>>");
  for (const Group& group : comparison.groups) {
    groups.add({group.name, std::to_string(group.runs.size()),
                fmt::format("{:.3f} {}", group.held_out.median, group.unit),
                fmt::format("{:.3f} to {:.3f}", group.held_out.low, group.held_out.high),
                fmt::format("{}", group.generations), fmt::format("{:.1f}", group.cpu_seconds)});
  }
  Table tests({"first", "second", "U", "p", "p (Holm)", "A"}, "<<>>>>");
  for (const auto& [first, second, test, adjusted_p] : comparison.tests) {
    tests.add({comparison.groups[first].name, comparison.groups[second].name, fmt::format("{}", test.u),
               fmt::format("{:.2g}", test.p), fmt::format("{:.2g}", adjusted_p),
               fmt::format("{:.2f}", test.a)});
  }
  std::string text = groups.text() + (comparison.tests.empty() ? "" : '\n' + tests.text());
  for (const std::string& caution : comparison.cautions) text += "Caution: " + caution + "\n";
  return text;
}

}  // namespace fibra
