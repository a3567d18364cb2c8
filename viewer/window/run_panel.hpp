#pragma once

#include "viewer/window/session.hpp"

namespace fibra::viewer {

// The run's archive as a clickable map, and its record holders, in the side panel.
void run_panel(Session& session);

}  // namespace fibra::viewer
