#include "viewer/gui/record_chart.hpp"

#include <algorithm>

#include "viewer/gui/style.hpp"

namespace fibra::viewer {

void chart_records(std::span<const Record> records, Id ringed, ImVec2 size) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy(size);
  if (records.empty()) return;
  const double top = std::max(std::ranges::max(records, {}, &Record::held_out).held_out, 1e-9);
  const int last = records.back().generation;
  const float inset = 0.4F * em();
  const float base = corner.y + size.y - 1.1F * em();
  const auto place = [&](const Record& record) {
    return ImVec2(corner.x + inset + (size.x - 2 * inset) * record.generation / std::max(last, 1),
                  base - (base - corner.y - inset) * record.held_out / top);
  };

  ImDrawList& page = *ImGui::GetWindowDrawList();
  for (std::size_t i = 1; i < records.size(); ++i) {
    const ImVec2 from = place(records[i - 1]);
    const ImVec2 to = place(records[i]);
    page.AddRectFilled(from, {to.x, base}, packed(accent.faded(0.15F)));
    const std::array<ImVec2, 3> step{from, {to.x, from.y}, to};
    page.AddPolyline(step.data(), step.size(), packed(accent), 0, 0.11F * em());
  }
  page.AddLine({corner.x, base}, {corner.x + size.x, base}, packed(pale_ink));
  const std::string end = fmt::format("generation {}", last);
  page.AddText({corner.x, base + 2}, packed(pale_ink), "0");
  page.AddText({corner.x + size.x - ImGui::CalcTextSize(end.c_str()).x, base + 2}, packed(pale_ink),
               end.c_str());
  if (const auto found = std::ranges::find(records, ringed, &Record::id); found != records.end()) {
    page.AddCircleFilled(place(*found), 0.36F * em(), packed(ink));
    page.AddCircleFilled(place(*found), 0.26F * em(), packed(highlight));
  }
}

}  // namespace fibra::viewer
