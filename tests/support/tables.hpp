#pragma once

#include <memory>
#include <string>

#include "engine/tablebase/tablebase.hpp"
#include "tests/support/files.hpp"

namespace misere::test {

// Endgame tables that `misere tb generate` has made in a directory of their own.
class TestTables {
 public:
  // `flags` says which, as in "--material KvN".
  explicit TestTables(const std::string& flags);

  const std::string& directory() const { return directory_.path(); }
  std::string path_of(const std::string& file) const { return directory_.path_of(file); }
  std::shared_ptr<const Tablebase> open(std::size_t cache_megabytes = 16) const;

 private:
  TemporaryDirectory directory_;
};

}  // namespace misere::test
