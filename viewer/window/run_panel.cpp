#include "viewer/window/run_panel.hpp"

#include <algorithm>

#include "viewer/gui/record_chart.hpp"
#include "viewer/gui/style.hpp"
#include "viewer/gui/widgets.hpp"

namespace fibra::viewer {
namespace {

using Cells = std::map<std::pair<int, int>, const Individual*>;

// Other selection methods than `elites` can keep several in a cell. The best stands for them.
Cells cells_of(const OpenRun& run) {
  Cells cells;
  for (const Individual& one : run.status.survivors) {
    const Individual*& holder =
        cells[{run.axes[0].cell_of(one.coordinates[0]), run.axes[1].cell_of(one.coordinates[1])}];
    if (holder == nullptr || one.score > holder->score) holder = &one;
  }
  return cells;
}

Colour score_colour(float share) {
  constexpr Colour low{226, 232, 190};
  constexpr Colour middle{96, 182, 150};
  constexpr Colour high{14, 72, 84};
  return share < 0.5F ? mix(low, middle, 2 * share) : mix(middle, high, 2 * share - 1);
}

std::string axis_text(const Axis& axis) {
  return fmt::format("{}, {:.3g} to {:.3g} {}", axis.name, axis.low, axis.high,
                     axis.unit == axis.name ? "" : axis.unit);
}

void enter_or_withdraw(std::vector<Id>& entrants, Id id) {
  if (std::erase(entrants, id) == 0 && entrants.size() < max_racers) entrants.push_back(id);
}

void archive_map(Session& session) {
  const OpenRun& run = *session.run();
  note("↑ " + axis_text(run.axes[1]));
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(ImGui::GetContentRegionAvail().x, 8 * em());
  const ImVec2 cell(size.x / run.axes[0].cells, size.y / run.axes[1].cells);
  ImDrawList& page = *ImGui::GetWindowDrawList();
  const auto corner_of = [&](int column, int row) {
    return ImVec2(corner.x + column * cell.x, corner.y + size.y - (row + 1) * cell.y);
  };
  const auto fill = [&](ImVec2 from, Colour colour) {
    page.AddRectFilled(from, {from.x + cell.x - 1, from.y + cell.y - 1}, packed(colour));
  };
  for (int i = 0; i < run.axes[0].cells * run.axes[1].cells; ++i) {
    fill(corner_of(i % run.axes[0].cells, i / run.axes[0].cells), {238, 236, 230});
  }
  ImGui::InvisibleButton("archive", size);

  double top = 1e-9;
  for (const Individual& one : run.status.survivors) top = std::max(top, one.score);
  for (const auto& [place, one] : cells_of(run)) {
    const ImVec2 from = corner_of(place.first, place.second);
    const ImVec2 to(from.x + cell.x, from.y + cell.y);
    fill(from, score_colour(one->score / top));
    if (one->id == session.member()) page.AddRect(from, {to.x - 1, to.y - 1}, packed(highlight), 0, 0, 2);
    if (std::ranges::count(session.entrants, one->id) > 0) {
      page.AddCircleFilled({from.x + cell.x / 2, from.y + cell.y / 2}, 0.3F * lesser(cell.x, cell.y),
                           packed(highlight));
    }
    if (!ImGui::IsItemHovered() || !ImGui::IsMouseHoveringRect(from, to)) continue;
    tip(
        fmt::format("#{}: {:.2f} {} in selection\n{} {:.3g}, {} {:.3g}\nClick to watch it; right-click to "
                    "enter it in the race.",
                    one->id, one->score, run.unit, run.axes[0].name, one->coordinates[0], run.axes[1].name,
                    one->coordinates[1]));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) session.show_member(one->id);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) enter_or_withdraw(session.entrants, one->id);
  }
  note("→ " + axis_text(run.axes[0]));
}

void record_holders(Session& session) {
  const std::vector<Record>& records = session.run()->records;
  chart_records(records, session.member(), {ImGui::GetContentRegionAvail().x, 4.5F * em()});
  if (ImGui::ArrowButton("earlier", ImGuiDir_Left)) session.step_record(-1);
  ImGui::SameLine();
  if (ImGui::ArrowButton("later", ImGuiDir_Right)) session.step_record(1);
  ImGui::SameLine();
  const auto present = std::ranges::find(records, session.member(), &Record::id);
  paragraph(present == records.end()
                ? fmt::format("{} record holders", records.size())
                : fmt::format("Record {} of {}", present - records.begin() + 1, records.size()));
  bool following = session.following();
  if (ImGui::Checkbox("Follow each new champion", &following)) session.follow(following);
}

}  // namespace

void run_panel(Session& session) {
  if (!ImGui::CollapsingHeader("Run", ImGuiTreeNodeFlags_DefaultOpen)) return;
  const OpenRun& run = *session.run();
  paragraph(fmt::format("Generation {}, {}", run.status.latest ? run.status.latest->generation : 0,
                        run.running ? "evolving" : "stopped"));
  archive_map(session);
  record_holders(session);
}

}  // namespace fibra::viewer
