#include "lab/audit/tensegrity_audit.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>

#include "base/statistics.hpp"
#include "lab/audit/watched_trial.hpp"

namespace fibra {
namespace {

constexpr double kept_at_finer_step = 0.8;
constexpr double kept_in_long_trial = 0.8;
constexpr double kept_under_stress = 0.5;
constexpr double kept_with_muscles_off = 0.05;
constexpr double allowed_energy_gain = 0.05;
constexpr int long_trial_factor = 6;

class Auditor {
 public:
  Auditor(const Structure& creature, const Brain& brain, const Rules& rules, const StopFlag& stop)
      : creature_(creature),
        brain_(brain),
        rules_(rules),
        stop_(stop),
        usual_(watch(rules, fixed_trial_count, true)) {}

  Audit run() {
    check_travel();
    check_time_step("half_step", 2, fixed_trial_count);
    check_time_step("quarter_step", 4, fixed_trial_count / 2);
    check_muscles_off();
    check_energy();
    check_long_trial();
    check_perturbations();
    check_friction();
    check_overlaps();
    audit_.checks.insert(audit_.checks.begin(),
                         {"sound", diverged_ == 0, static_cast<double>(diverged_),
                          fmt::format("{} of the audit's trials diverged; none may", diverged_)});
    return audit_;
  }

 private:
  using Trials = std::vector<Watched>;

  Trials watch(const Rules& rules, int count, bool closely = false) {
    const std::vector<std::uint64_t> seeds = held_out_seeds();
    Trials trials(count);
    tbb::parallel_for(0, count, [&](int i) {
      trials[i] = watch_trial(creature_, brain_, rules, seeds[i], closely, stop_);
    });
    diverged_ += static_cast<int>(std::ranges::count_if(trials, &Watched::diverged));
    return trials;
  }

  static double mean_of(std::span<const Watched> trials, double Watched::*figure) {
    std::vector<double> values(trials.size());
    std::ranges::transform(trials, values.begin(), figure);
    return mean(values);
  }

  template <class Number>
  [[nodiscard]] double worst(Number Watched::*figure) const {
    return std::ranges::max(usual_, {}, figure).*figure;
  }

  // Against the usual trials with the same seeds, and so the same layouts.
  [[nodiscard]] double kept(const Trials& trials, double Watched::*figure = &Watched::score) const {
    const double usual = mean_of(std::span(usual_).first(trials.size()), figure);
    return usual > 0 ? mean_of(trials, figure) / usual : 0;
  }

  void needs_share(const char* name, double share, double least, const std::string& when) {
    audit_.checks.push_back({name, share >= least, share,
                             fmt::format("keeps {:.0f}% {}; needs {:.0f}%", 100 * share, when, 100 * least)});
  }

  // Falling over, stretching and shaking on the spot all move the centre of mass, but not far.
  void check_travel() {
    if (!rules_.task.is_speed) return;
    const double lengths = mean_of(usual_, &Watched::travel) / creature_.width();
    audit_.checks.push_back({"travel", lengths >= 1, lengths,
                             fmt::format("covers {:.2f} body lengths in a trial; needs 1", lengths)});
  }

  void check_time_step(const char* name, int division, int count) {
    Rules rules = rules_;
    rules.physics.timestep =
        tick_seconds / static_cast<float>(division * steps_per_tick(creature_, rules.physics));
    needs_share(name, kept(watch(rules, count)), kept_at_finer_step,
                fmt::format("of its score at a step of {:.2g} ms", 1000 * rules.physics.timestep));
  }

  void check_muscles_off() {
    Rules rules = rules_;
    rules.muscles.stroke = 0;
    passive_ = watch(rules, fixed_trial_count / 4, true);
    const double share = kept(passive_);
    audit_.checks.push_back(
        {"muscles_off", share < kept_with_muscles_off, share,
         fmt::format("keeps {:.1f}% of its score with its muscles off; must be under {:.0f}%", 100 * share,
                     100 * kept_with_muscles_off)});
  }

  // A working body loses so much that a small gain could hide in it, so the passive trials count too.
  void check_energy() {
    const double gain = std::max(worst(&Watched::energy_gain),
                                 std::ranges::max(passive_, {}, &Watched::energy_gain).energy_gain);
    audit_.checks.push_back(
        {"energy", gain <= allowed_energy_gain, gain,
         fmt::format("gains at most {:.1f}% of its energy beyond its muscles' work; may gain {:.0f}%",
                     100 * gain, 100 * allowed_energy_gain)});
  }

  // A gait with no senses curves, which is no cheat, so it is the speed along the path that must last.
  void check_long_trial() {
    Rules rules = rules_;
    rules.trial.duration *= long_trial_factor;
    const Trials trials = watch(rules, rules_.task.is_speed ? fixed_trial_count / 2 : 2);
    if (!rules_.task.is_speed) return;
    const double usual = mean_of(usual_, &Watched::score);
    const double path_speed = mean_of(trials, &Watched::path_speed);
    needs_share(
        "long_trial", usual > 0 ? path_speed / usual : 0, kept_in_long_trial,
        fmt::format(
            "of its speed along its path over {:.0f} s ({:.2f} m/s, and {:.2f} m/s in a straight line)",
            rules.trial.duration, path_speed, mean_of(trials, &Watched::net_speed)));
  }

  void check_perturbations() {
    Rules rules = rules_;
    rules.trial.perturbation =
        std::min(most_perturbation, 3 * std::max(rules.trial.perturbation, TrialSettings().perturbation));
    needs_share("perturbations", kept(watch(rules, fixed_trial_count / 2)), kept_under_stress,
                fmt::format("of its score when friction and stiffness vary by {:.0f}%",
                            100 * rules.trial.perturbation));
  }

  void check_friction() {
    const auto kept_at = [&](float factor) {
      Rules rules = rules_;
      rules.physics.scale_grip(factor);
      return kept(watch(rules, fixed_trial_count / 2));
    };
    needs_share("friction", std::min(kept_at(0.8F), kept_at(1.2F)), kept_under_stress,
                "of its score with 20% less or more friction, at worst");
  }

  void check_overlaps() {
    const double depth = worst(&Watched::floor_overlap);
    audit_.checks.push_back(
        {"floor", depth <= 1, depth,
         rules_.physics.floor == Floor::Darwin
             ? "joints sink into the darwin floor by design"
             : fmt::format("a bar sinks at most {:.2f} radii into the floor; may sink 1", depth)});
    const double crossings = worst(&Watched::crossings);
    audit_.checks.push_back({"bars", crossings == 0, crossings,
                             fmt::format("bars pass through each other {} times in a trial, and overlap by "
                                         "at most {:.0f}%; none may pass",
                                         crossings, 100 * worst(&Watched::bar_overlap))});
  }

  const Structure& creature_;
  const Brain& brain_;
  const Rules& rules_;
  const StopFlag& stop_;
  int diverged_ = 0;
  Trials usual_;
  Trials passive_;
  Audit audit_;
};

}  // namespace

Audit audit_tensegrity(const Structure& creature, const Brain& brain, const Rules& rules,
                       const StopFlag& stop) {
  return Auditor(creature, brain, rules, stop).run();
}

}  // namespace fibra
