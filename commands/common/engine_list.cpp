#include "commands/common/engine_list.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "commands/common/console.hpp"
#include "commands/common/input_files.hpp"
#include "engine/platform/input_file.hpp"

namespace misere {
namespace {

// Where Qt keeps a user's settings.
std::string folder_of_settings() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets it
    return std::string(value != nullptr ? value : "");
  };
#ifdef _WIN32
  return variable("APPDATA");
#else
  const std::string folder = variable("XDG_CONFIG_HOME");
  return folder.empty() ? variable("HOME") + "/.config" : folder;
#endif
}

Result<Json> read_engine_list(const Arguments& arguments) {
  Result<TextFile> file = open_text(engine_list_path(arguments), arguments);
  if (!file) return file.error();
  std::string text;
  for (std::string line; file->read_line(line);) text.append(line).append("\n");
  if (!file->status()) return file->status().error();
  try {
    Json list = Json::parse(text, nullptr, true, true);
    if (list.is_array()) return list;
    return Error{quote_path(file->name()) + " is not a list of engines, which starts with ["};
  } catch (const Json::exception& problem) {
    const std::string_view words = problem.what();
    return Error{fmt::format("{} is not JSON: {}", quote_path(file->name()),
                             printable(words.substr(words.find(' ') + 1)))};
  }
}

// Empty if the key is missing.
std::string field_text(const Json& object, const char* key) {
  const auto field = object.find(key);
  if (field == object.end() || field->is_null()) return {};
  if (field->is_number_float()) return fmt::format("{}", field->get<double>());  // 16.0 is 16
  return field->is_string() ? field->get<std::string>() : field->dump();
}

Json field_list(const Json& object, const char* key) {
  const Json field = object.value(key, Json::array());
  return field.is_array() ? field : Json::array({field});
}

Result<std::vector<std::string>> settings_of_entry(const Json& entry,
                                                   const std::vector<std::string>& given) {
  constexpr std::array<std::pair<const char*, const char*>, 9> kKeys = {
      {{"name", "name"},
       {"command", "cmd"},
       {"workingDirectory", "dir"},
       {"stderrFile", "stderr"},
       {"protocol", "proto"},
       {"whitepov", "whitepov"},
       {"ponder", "ponder"},
       {"restart", "restart"},
       {"debug", "debug"}}};
  if (field_text(entry, "command").empty()) return Error{"has no command"};
  std::vector<std::string> settings;
  for (const auto& [theirs, ours] : kKeys) {
    if (const std::string value = field_text(entry, theirs); !value.empty())
      settings.push_back(fmt::format("{}={}", ours, value));
  }
  for (const Json& lines : field_list(entry, "initStrings")) {
    if (!lines.is_string()) return Error{"has initStrings that are not text"};
    settings.push_back("initstr=" + join(split(lines.get<std::string>(), '\n'), "\\n"));
  }
  for (const Json& option : field_list(entry, "options")) {
    const std::string name = field_text(option, "name");
    if (name.empty()) return Error{"has an option without a name"};
    // The referee sets these two.
    if (field_text(option, "type") == "button" || name == "Ponder" || name == "UCI_Variant")
      continue;
    if (!option.contains("value")) return Error{"has no value for the option " + quote(name)};
    const std::string value = field_text(option, "value");
    const bool is_given =
        std::any_of(given.begin(), given.end(),
                    [&name](const std::string& other) { return equal_ignoring_case(other, name); });
    if (value != field_text(option, "default") || (!is_given && !value.empty()))
      settings.push_back(fmt::format("option.{}={}", name, value));
  }
  return settings;
}

}  // namespace

std::string engine_list_path(const Arguments& arguments) {
  if (const auto path = arguments.value(kEngineListFlag.name)) return std::string(*path);
  const std::string here = "engines.json";
  const std::string usual = folder_of_settings() + "/cutechess/" + here;
  return is_regular_file(here) || !is_regular_file(usual) ? here : usual;
}

Result<std::vector<std::string>> listed_settings(const Arguments& arguments, std::string_view name,
                                                 const std::vector<std::string>& given) {
  const Result<Json> list = read_engine_list(arguments);
  if (!list) return Error{"conf: " + list.error().message()};
  const std::string file = quote_path(engine_list_path(arguments));
  std::vector<std::string> names;
  for (const Json& entry : *list) {
    if (!entry.is_object()) return Error{file + " lists something that is not an engine"};
    names.push_back(quote(field_text(entry, "name")));
    if (field_text(entry, "name") != name) continue;
    Result<std::vector<std::string>> settings = settings_of_entry(entry, given);
    if (settings) return settings;
    return Error{fmt::format("{} in {} {}", quote(name), file, settings.error().message())};
  }
  return Error{fmt::format("{} has no engine {}{}", file, quote(name),
                           names.empty() ? "" : ", but only " + join(names, ", "))};
}

}  // namespace misere
