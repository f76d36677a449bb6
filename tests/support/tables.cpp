#include "tests/support/tables.hpp"

#include <stdexcept>

#include "tests/support/program.hpp"

namespace misere::test {

TestTables::TestTables(const std::string& flags) {
  const Finished made = run_line("misere tb generate --dir " + directory() + ' ' + flags);
  if (made.status != 0) throw std::runtime_error(made.text());
}

std::shared_ptr<const Tablebase> TestTables::open(std::size_t cache_megabytes) const {
  return *Tablebase::open(directory(), cache_megabytes);
}

}  // namespace misere::test
