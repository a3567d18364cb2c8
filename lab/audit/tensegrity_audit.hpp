#pragma once

#include "lab/audit/audit.hpp"

namespace fibra {

[[nodiscard]] Audit audit_tensegrity(const Structure& creature, const Brain& brain, const Rules& rules,
                                     const StopFlag& stop = never_stop);

}  // namespace fibra
