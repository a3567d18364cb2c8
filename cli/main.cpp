#include "cli/program.hpp"

int main(int argc, char** argv) { return fibra::run_program(argc, argv); }
