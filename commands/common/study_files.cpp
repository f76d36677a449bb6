#include "commands/common/study_files.hpp"

#include <fmt/format.h>

#include "commands/common/console.hpp"
#include "engine/book/study/repertoire.hpp"
#include "engine/platform/path.hpp"

namespace misere {

Status write_repertoire(const std::vector<pgn::Game>& chapters, Output& output,
                        const Arguments& arguments, const Flag& flag) {
  const std::vector<std::string> imports = to_imports(chapters);
  std::vector<std::string> names;
  for (std::size_t at = 0; at < imports.size(); ++at) {
    if (at == 0 || output.is_stream()) {
      output.write(imports[at]);
      continue;
    }
    std::filesystem::path path = path_of(output.path());
    path.replace_filename(
        path_of(fmt::format("{}-{}{}", name_of(path.stem()), at + 1, name_of(path.extension()))));
    const auto part = Output::claim(arguments, flag, name_of(path));
    if (!part) return part.error();
    (*part)->write(imports[at]);
    if (Status finished = (*part)->finish(); !finished) return finished;
    names.push_back(quote_path(name_of(path)));
  }
  if (!names.empty())
    print_warnings({{"the repertoire is too large for one Lichess import, so it goes on in " +
                     join(names, ", ")}});
  return {};
}

}  // namespace misere
