#include "commands/common/ranks.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdlib>

#include "engine/core/text.hpp"
#include "engine/platform/path.hpp"

namespace misere {

Result<std::optional<Rank>> cluster_rank() {
  // Slurm's come last, because mpirun inside a Slurm job leaves them the same on a whole node.
  constexpr std::array<std::pair<const char*, const char*>, 3> kVariables = {
      {{"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
       {"PMI_RANK", "PMI_SIZE"},
       {"SLURM_PROCID", "SLURM_STEP_NUM_TASKS"}}};
  for (const auto& [index_name, size_name] : kVariables) {
    const char* index = std::getenv(index_name);  // NOLINT(concurrency-mt-unsafe): nothing sets it
    const char* size = std::getenv(size_name);    // NOLINT(concurrency-mt-unsafe): nothing sets it
    if (index == nullptr) continue;
    Rank rank;
    Status read = assign(rank.index, parse_integer(index_name, index, 0, INT32_MAX - 1));
    rank.size = rank.index + 1;
    if (read && size != nullptr)
      read = assign(rank.size, parse_integer(size_name, size, rank.size, INT32_MAX));
    if (!read) return read.error();
    return std::optional(rank);
  }
  return std::optional<Rank>();
}

std::string file_of_rank(const std::string& out, int rank) {
  std::filesystem::path path = path_of(out);
  return name_of(
      path.replace_extension(path_of(fmt::format("{}{}", rank, name_of(path.extension())))));
}

std::vector<std::string> files_of_other_ranks(const std::string& out_name,
                                              const std::string& own_name) {
  const std::filesystem::path out = path_of(out_name);
  const std::filesystem::path own = path_of(own_name);
  std::vector<std::string> found;
  std::error_code problem;
  for (std::filesystem::directory_iterator
           file(out.has_parent_path() ? out.parent_path() : ".", problem),
       end;
       !problem && file != end; file.increment(problem)) {
    const std::filesystem::path name = file->path().filename();
    const std::filesystem::path ranked = out.has_extension() ? name.stem() : name;
    const std::string rank = name_of(ranked.extension());
    const bool has_rank =
        rank.size() > 1 && rank.find_first_not_of("0123456789", 1) == std::string::npos;
    const bool is_of_run =
        name == out.filename() ||
        (has_rank && name_of(name) == name_of(out.stem()) + rank + name_of(out.extension()));
    std::error_code gone;
    if (is_of_run && name != own.filename() && file->file_size(gone) > 0 && !gone)
      found.push_back(name_of(file->path()));
  }
  return found;
}

}  // namespace misere
