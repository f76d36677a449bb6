#include "protocol/solve/launch.hpp"

#include <cstdlib>
#include <filesystem>

#ifdef __linux__
#include <unistd.h>
#endif

namespace misere {

bool is_one_of_several_ranks() {
  const char* size =
      std::getenv("OMPI_COMM_WORLD_SIZE");  // NOLINT(concurrency-mt-unsafe): nothing sets it
  return size != nullptr && std::string_view(size) != "1";
}

Error become_mpi_solver([[maybe_unused]] Words words) {
#ifdef __linux__
  std::error_code ignored;
  std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", ignored);
  std::vector<std::string> texts{program.replace_filename("misere-solve-mpi").string()};
  texts.insert(texts.end(), words.begin(), words.end());
  std::vector<char*> arguments(texts.size() + 1);
  for (std::size_t at = 0; at < texts.size(); ++at) arguments[at] = texts[at].data();
  execv(arguments[0], arguments.data());
#endif
  return {"several ranks need misere-solve-mpi beside this program; build Misere with Open MPI"};
}

}  // namespace misere
