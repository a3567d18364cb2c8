#include "viewer/window/session.hpp"

#include <algorithm>

#include "viewer/stages.hpp"
#include "viewer/window/gallery.hpp"

namespace fibra::viewer {
namespace {

constexpr double look_interval = 0.4;  // s
constexpr double least_showing = 4;    // s that a champion stays, since a young run has several a second

class WaitingStage : public Stage {
  void advance(double /*seconds*/) override {}
  void restart() override {}
  [[nodiscard]] double time() const override { return 0; }
  [[nodiscard]] Focus focus() const override { return {{0, 0, 0.5F}, {{0, 0, 0}, {0, 0, 1}}}; }
  [[nodiscard]] Caption caption() const override { return {"Waiting for the first champion"}; }
};

}  // namespace

Session::Session(const Request& request)
    : player(std::make_unique<WaitingStage>()), request_(request), gallery_(request.names.empty()) {
  player.repeats = true;
  player.vehicle.mode = request.camera;
  if (gallery_) request_.names = {exhibits().front().name};
  if (request_.names.size() > 1 || !is_run(request_.names[0])) {
    open(request_);
    return;
  }
  run_ = OpenRun{request_.names[0], std::make_unique<RunReader>(request_.names[0])};
  const std::unique_ptr<Species> species =
      make_species(with_overrides(run_->reader->experiment().recipe, request.overrides));
  run_->axes = species->axes();
  run_->unit = species->unit();
  read_run();
  following_ = request.act == Act::Trial;
  if (following_ && run_->records.empty()) return;
  open(request_);
  if (!run_->records.empty()) member_ = run_->records.back().id;
}

void Session::open(const Request& request) {
  player.play(open_stage(request));
  request_ = request;
  stamp_ = stamp();
  on_show_ = 0;
  error.clear();
}

void Session::show(std::vector<std::string> names, Act act) {
  try {
    open({std::move(names), request_.overrides, act});
  } catch (const std::runtime_error& fault) {
    error = fault.what();
  }
}

void Session::show_member(Id id) {
  following_ = false;
  show({subject_name(run_->folder, id)}, request_.act == Act::Growth ? Act::Growth : Act::Trial);
  if (error.empty()) member_ = id;
}

bool Session::offers(Act act) const {
  const bool tensegrity = player.stage().grows_and_races();
  if (run_) return member_ != nobody && (tensegrity || act == Act::Trial || act == Act::History);
  return tensegrity && request_.names.size() == 1 && (act == Act::Trial || act == Act::Growth);
}

void Session::show_act(Act act) {
  if (!offers(act)) return;
  if (!run_) return show(request_.names, act);
  following_ = false;
  std::vector<std::string> names;
  if (act == Act::Trial || act == Act::Growth) names = {subject_name(run_->folder, member_)};
  if (act == Act::Race) {
    for (const Id id : entrants) names.push_back(subject_name(run_->folder, id));
  }
  if (names.empty()) names = {run_->folder};
  show(names, act);
}

void Session::step_record(int by) {
  if (!run_ || run_->records.empty()) return;
  const std::vector<Record>& records = run_->records;
  const int present = static_cast<int>(std::ranges::find(records, member_, &Record::id) - records.begin());
  show_member(records[std::clamp<int>(present + by, 0, records.size() - 1)].id);
}

void Session::follow(bool on) {
  following_ = on && run_;
  if (following_) catch_up();
}

void Session::catch_up() {
  if (run_->records.empty() || (run_->records.back().id == member_ && request_.act == Act::Trial)) return;
  request_.act = Act::Trial;
  show_member(run_->records.back().id);
  following_ = true;
}

Session::Stamp Session::stamp() const {
  Stamp times;
  for (const std::string& name : request_.names) {
    std::error_code no_file;
    if (std::filesystem::is_regular_file(name, no_file))
      times.push_back(std::filesystem::last_write_time(name, no_file));
  }
  return times;
}

void Session::read_run() {
  run_->running = run_->reader->running();
  run_->status = run_->reader->status();
  run_->records = run_->reader->records();
  std::erase_if(entrants,
                [&](Id id) { return std::ranges::count(run_->status.survivors, id, &Individual::id) == 0; });
}

void Session::refresh(double elapsed_seconds) {
  on_show_ += elapsed_seconds;
  since_look_ += elapsed_seconds;
  if (since_look_ < look_interval) return;
  since_look_ = 0;
  if (Stamp now = stamp(); now != stamp_) {
    stamp_ = std::move(now);
    show(request_.names, request_.act);
  }
  if (!run_) return;
  try {
    read_run();
  } catch (const std::runtime_error& fault) {
    error = fault.what();
  }
  if (following_ && (member_ == nobody || (on_show_ > least_showing && !player.paused))) catch_up();
}

std::string Session::title() const {
  constexpr std::array<std::string_view, 4> acts{"", ", growth", ", race", ", history"};
  const std::string name = request_.names.size() == 1 ? request_.names[0].substr(0, 200)
                                                      : fmt::format("{} subjects", request_.names.size());
  return fmt::format("Fibra: {}{}{}", name, acts.at(static_cast<int>(request_.act)),
                     player.paused ? ", paused" : "");
}

}  // namespace fibra::viewer
