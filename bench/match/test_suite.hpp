#pragma once

#include "bench/match/config.hpp"

namespace misere::match {

// Runs each engine on the positions of --suite, and prints what it solves, and how soon.
Result<ExitStatus> run_test_suite(const Arguments& arguments, const Config& config);

}  // namespace misere::match
