#include "bench/match/engine_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/platform/input_file.hpp"
#include "engine/platform/path.hpp"
#include "engine/storage/record.hpp"

namespace misere::match {
namespace {

EngineFile file_now(const std::string& path, bool is_program) {
  std::error_code ignored;
  return {path, is_program, std::filesystem::file_size(path_of(path), ignored),
          std::filesystem::last_write_time(path_of(path), ignored)};
}

// The text, and what may be a name within it: in `--net=a b`, `a:b`, `-na` or `sh -c './a "b c"'`.
std::vector<std::string_view> possible_names(std::string_view text) {
  std::vector<std::string_view> names = {text};
  const auto add = [&names](std::string_view name) {
    if (std::count(names.begin(), names.end(), trim(name)) == 0) names.push_back(trim(name));
  };
  for (const std::string_view lead : {"=", " value "}) {
    if (const std::size_t at = text.find(lead); at != std::string_view::npos)
      add(text.substr(at + lead.size()));
  }
  for (const char separator : {'\n', '"', '\'', '=', ',', ';', kPathSeparator, ' '}) {
    for (const std::string_view name : std::vector(names)) {
      for (const std::string_view part : split(name, separator)) add(part);
    }
  }
  if (text.size() > 2 && text[0] == '-') add(text.substr(2));
  return names;
}

}  // namespace

std::string EngineFile::quoted() const {
  return quote_path(name_of(path_of(path).lexically_normal()));
}

bool EngineFile::has_changed() const {
  const EngineFile now = file_now(path, is_program);
  return now.size != size || now.modified != modified;
}

std::string EngineFile::fingerprint() const {
  constexpr std::uintmax_t kBlock = 1 << 20;
  std::string sums;
  for (std::uintmax_t at = 0; at < size; at += kBlock) {
    const Result<std::string> block = read_bytes(path, at, std::min(kBlock, size - at));
    // A program may be for running only. Then its date has to do.
    sums += block ? fmt::format("{:x} ", checksum(*block))
                  : fmt::format("{} ", modified.time_since_epoch().count());
  }
  return fmt::format("{:016x}", checksum(sums));
}

std::vector<EngineFile> files_named_by(const client::EngineConfig& engine) {
  const std::vector<std::string>& arguments = engine.command.arguments;
  const std::string& directory = engine.command.directory;
  std::vector<EngineFile> files;
  const auto add = [&files](const std::string& path) {
    const auto is_this = [&path](const EngineFile& file) { return file.path == path; };
    if (is_regular_file(path) && std::none_of(files.begin(), files.end(), is_this))
      files.push_back(file_now(path, files.empty()));
  };
  const std::string program = ChildProcess::find_program(arguments[0], directory);
  if (program.empty()) return files;
  add(program);

  std::vector<std::string> texts(arguments.begin() + 1, arguments.end());
  texts.insert(texts.end(), engine.first_lines.begin(), engine.first_lines.end());
  for (const auto& [name, value] : engine.options) {
    // These are programs on PATH too, but not as values.
    if (value != "true" && value != "false" && value != "file") texts.push_back(value);
  }
  for (const std::string& text : texts) {
    for (const std::string_view name : possible_names(text)) {
      const std::string found = ChildProcess::find_program(std::string(name), directory);
      // Many engines look for their network beside themselves.
      add(found.empty() ? name_of(path_of(program).parent_path() / path_of(name)) : found);
    }
  }
  return files;
}

}  // namespace misere::match
