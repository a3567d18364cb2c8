#include "cli/command.hpp"

namespace fibra {

// Each is in commands/, in the file of its name.
Command evolve_command();
Command resume_command();
Command status_command();
Command score_command();
Command audit_command();
Command grow_command();
Command view_command();
Command render_command();
Command decode_command();
Command assemble_command();
Command lineage_command();
Command census_command();
Command sweep_command();
Command report_command();
Command swarm_command();
Command export_command();
Command presets_command();
Command manual_command();

std::vector<Command> commands() {
  return {
      evolve_command(),    //
      resume_command(),    //
      status_command(),    //
      score_command(),     //
      audit_command(),     //
      view_command(),      //
      render_command(),    //
      grow_command(),      //
      decode_command(),    //
      assemble_command(),  //
      lineage_command(),   //
      census_command(),    //
      sweep_command(),     //
      report_command(),    //
      swarm_command(),     //
      export_command(),    //
      presets_command(),   //
      manual_command(),
  };
}

}  // namespace fibra
