#pragma once

#include "tests/support/games.hpp"
#include "tests/support/program.hpp"

namespace misere::test {

inline std::string our_engine(const std::string& more = "") {
  return "--engine=cmd=" + program_path("misere") + more;
}

inline Finished run_match(Strings flags) {
  flags.insert(flags.begin(), "misere-match");
  return run(flags);
}

// An engine of either protocol that does `on_go` when asked for a move. `cases` come first.
inline std::string scripted_engine(const std::string& on_go, const std::string& cases = "") {
  return "while read -r word rest; do case $word in " + cases +
         "\nuci) echo uciok;; isready) echo readyok;; protover) echo feature setboard=1 done=1;;\n"
         "go) " +
         on_go + ";; quit) exit;; esac; done\n";
}

}  // namespace misere::test
