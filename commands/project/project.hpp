#pragma once

#include "commands/project/project_flags.hpp"

// The subcommands of `misere project`.
namespace misere {

int project_status_command(Words words);
int project_jobs_command(Words words);
int project_work_command(Words words);
int project_collect_command(Words words);

// The project that is the only operand.
Result<OpenProject> only_project_of(const Arguments& arguments);

}  // namespace misere
