#pragma once

namespace fibra {

// The whole command line. It returns 0 on success, 1 when an audit fails, 2 for bad input, 3 when the
// machine fails the work, as with a full disk, and 130 when a signal cuts it short.
int run_program(int argc, char** argv);

}  // namespace fibra
