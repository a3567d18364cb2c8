#pragma once

#include <imgui.h>

#include <span>

#include "evolution/run_reader.hpp"

namespace fibra::viewer {

// The held-out score of each record holder against its generation, as the next widget. One is ringed.
void chart_records(std::span<const Record> records, Id ringed, ImVec2 size);

}  // namespace fibra::viewer
