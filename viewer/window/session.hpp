#pragma once

#include "evolution/run_reader.hpp"
#include "viewer/player.hpp"

namespace fibra::viewer {

// The run that is being browsed, as last read.
struct OpenRun {
  std::filesystem::path folder;
  std::unique_ptr<RunReader> reader;
  Axes axes;
  std::string unit;
  RunStatus status;
  std::vector<Record> records;
  bool running = false;
};

// What the window shows, and how that changes: by the user's choice, a saved file, or a run's new champion.
class Session {
 public:
  explicit Session(const Request& request);  // refuses what it cannot open

  // On bad input these keep what was showing, and set the error.
  void show(std::vector<std::string> names, Act act);
  void show_member(Id id);  // of the run; it stops following
  void show_act(Act act);   // of the present subject or run, if it has such a view
  void step_record(int by);
  void follow(bool on);

  // Looks for a saved file and for news of the run. Call it each frame; it reads only now and then.
  void refresh(double elapsed_seconds);

  [[nodiscard]] bool offers(Act act) const;
  [[nodiscard]] const Request& request() const { return request_; }
  [[nodiscard]] bool is_gallery() const { return gallery_; }
  [[nodiscard]] const std::optional<OpenRun>& run() const { return run_; }
  [[nodiscard]] Id member() const { return member_; }
  [[nodiscard]] bool following() const { return following_; }
  [[nodiscard]] std::string title() const;

  Player player;
  std::string error;
  std::vector<Id> entrants;  // of the next race; none for the run's own choice

 private:
  using Stamp = std::vector<std::filesystem::file_time_type>;

  void open(const Request& request);
  [[nodiscard]] Stamp stamp() const;
  void read_run();
  void catch_up();

  Request request_;
  bool gallery_;
  Stamp stamp_;
  std::optional<OpenRun> run_;
  Id member_ = nobody;
  bool following_ = false;
  double since_look_ = 0;  // s
  double on_show_ = 0;
};

}  // namespace fibra::viewer
