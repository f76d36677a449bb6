#include "commands/common/command_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cxxopts.hpp>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "engine/book/proof_book.hpp"
#include "engine/platform/cpu.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/platform/path.hpp"
#include "engine/platform/system.hpp"
#include "engine/tablebase/table_file.hpp"
#include "protocol/protocol.hpp"

namespace misere {
namespace {

cxxopts::Options options_of(const Usage& usage) {
  cxxopts::Options options(std::string(usage.program), std::string(usage.summary) + '\n');
  options.set_width(100).allow_unrecognised_options();
  options.custom_help(std::string(trim(fmt::format("{} [OPTION...]", usage.operands))));
  auto add = options.add_options();
  for (const Flag& flag : usage.flags) {
    if (flag.value.empty()) {
      add(std::string(flag.name), std::string(flag.help));
    } else {
      add(std::string(flag.name), std::string(flag.help), cxxopts::value<std::string>(),
          std::string(flag.value));
    }
  }
  if (std::any_of(usage.flags.begin(), usage.flags.end(),
                  [](const Flag& flag) { return flag.writes != Writes::kNothing; }))
    add(std::string(kForceFlag.name), std::string(kForceFlag.help));
  add("h,help", "Show this help")("version", "Show the version");
  return options;
}

// A negative number is an operand, so that the error can say what is wrong with it.
bool looks_like_flag(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9');
}

// Turns "--games a b" into "--games a --games b".
std::vector<std::string> with_list_flags_repeated(const Usage& usage, Words words) {
  std::vector<std::string> repeated;
  std::string list_flag;
  for (const std::string_view word : words) {
    if (looks_like_flag(word)) {
      const bool takes_list =
          std::any_of(usage.flags.begin(), usage.flags.end(), [word](const Flag& flag) {
            return flag.value == kFileList && word == fmt::format("--{}", flag.name);
          });
      list_flag = takes_list ? word : "";
    } else if (!list_flag.empty() && repeated.back() != list_flag) {
      repeated.push_back(list_flag);
    }
    repeated.emplace_back(word);
  }
  return repeated;
}

Status select_cpu_path_from_environment() {
  const char* name = std::getenv("MISERE_CPU");  // NOLINT(concurrency-mt-unsafe): no threads yet
  if (name == nullptr || *name == '\0') return {};
  const Status selected = select_cpu_path(name);
  return selected ? selected : Error{"MISERE_CPU: " + selected.error().message()};
}

std::atomic<bool> interrupted = false;
std::atomic<int> interrupting_signal = 0;
bool ends_by_signal = true;

void note_interruption(int signal) {
  interrupting_signal = signal;
  interrupted = true;
#ifdef _WIN32
  std::signal(signal, note_interruption);  // which the signal has reset
#endif
}

bool holds_to_be_read(const std::string& directory, const std::string& path) {
  const Result<std::vector<std::string>> files = paths_in(directory);
  return files && std::any_of(files->begin(), files->end(), [&path](const std::string& file) {
           return is_same_file(path, file) &&
                  (to_lower(file).ends_with(ProofBook::kExtension) || WatkinsTree::is_one(file) ||
                   TableName::of_file(name_of(path_of(file).filename())));
         });
}

Status check_standard_output(const Arguments& arguments) {
  if (!arguments.reads(system::path_behind(stdout))) return {};
  return Error{"standard output goes to a file which this command reads"};
}

}  // namespace

const std::atomic<bool>& catch_interruptions(bool has_own_status) {
  ends_by_signal = !has_own_status;
#ifdef _WIN32
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, note_interruption);
#else
  struct sigaction action {};  // without SA_RESTART, so that a wait for input ends too
  action.sa_handler = note_interruption;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction old {};
    sigaction(signal, &action, &old);
    if (signal == SIGHUP && old.sa_handler == SIG_IGN) sigaction(signal, &old, nullptr);  // nohup
  }
#endif
  return interrupted;
}

bool is_interrupted() { return interrupted; }

bool Arguments::reads(const std::string& path) const {
  const bool is_there = is_regular_file(path);
  return std::any_of(inputs_.begin(), inputs_.end(), [&](const std::string& input) {
    return is_same_file(path, input) || (is_there && holds_to_be_read(input, path));
  });
}

void Arguments::note_files(const Usage& usage) {
  inputs_ = {system::path_behind(stdin)};
  if (usage.operands.find("FILE") != std::string_view::npos) add_inputs(operands_);
  for (const Flag& flag : usage.flags) {
    if (!has(flag.name)) continue;
    if (flag.writes != Writes::kNothing) {
      output_flags_.emplace_back(flag.name);
    } else if (flag.value == "FILE" || flag.value == kFileList || flag.value == "DIR") {
      for (const auto& [name, path] : flags_) {
        if (name == flag.name) inputs_.push_back(path);
      }
    }
  }
  if (const Result<Settings> given = settings_from(*this); given) add_inputs(files_of(*given));
}

Result<Arguments> Arguments::parse(const Usage& usage, Words words) {
  const std::vector<std::string> copies = with_list_flags_repeated(usage, words);
  std::vector<const char*> pointers = {""};
  for (const std::string& word : copies) pointers.push_back(word.c_str());

  Arguments arguments;
  try {
    cxxopts::Options options = options_of(usage);
    const auto parsed = options.parse(static_cast<int>(pointers.size()), pointers.data());
    for (const auto& given : parsed.arguments()) {
      const bool takes_value = std::any_of(
          usage.flags.begin(), usage.flags.end(),
          [&given](const Flag& flag) { return flag.name == given.key() && !flag.value.empty(); });
      if (takes_value || given.as<bool>())
        arguments.flags_.emplace_back(given.key(), given.value());
    }
    arguments.operands_ = parsed.unmatched();
    std::erase(arguments.operands_, "");  // XBoard makes one of a space after the command
  } catch (const std::exception& problem) {
    return Error{printable(problem.what())};
  }
  for (const std::string& word : arguments.operands_) {
    if (looks_like_flag(word))
      return Error{fmt::format("unknown flag {}; try --help", quote(word))};
    if (usage.operands.empty()) {
      return Error{fmt::format("unexpected argument {}; try --help", quote(word))};
    }
  }
  arguments.note_files(usage);
  return arguments;
}

std::optional<std::string_view> Arguments::value(std::string_view flag) const {
  const auto last = std::find_if(flags_.rbegin(), flags_.rend(),
                                 [flag](const auto& given) { return given.first == flag; });
  if (last == flags_.rend()) return std::nullopt;
  return last->second;
}

Result<std::int64_t> Arguments::integer(std::string_view flag, std::int64_t min, std::int64_t max,
                                        std::int64_t fallback) const {
  const std::optional<std::string_view> text = value(flag);
  if (!text) return fallback;
  return parse_integer(fmt::format("--{}", flag), trim(*text), min, max);
}

std::string help_text(const Usage& usage) {
  return fmt::format("{}\nExamples:\n{}", options_of(usage).help(), usage.examples);
}

int run_program(const Usage& usage, Words words,
                const std::function<Result<ExitStatus>(const Arguments&)>& body) {
  const auto run = [&]() -> Result<ExitStatus> {
    if (const Status selected = select_cpu_path_from_environment(); !selected) {
      return selected.error();
    }
    const Result<Arguments> arguments = Arguments::parse(usage, words);
    if (!arguments) return arguments.error();
    if (arguments->has("help")) {
      print_line(help_text(usage));
    } else if (arguments->has("version")) {
      print_line(fmt::format("{} ({} path)", name_and_version(), cpu_path_name(active_cpu_path())));
    } else {
      const Status is_apart = check_standard_output(*arguments);
      return is_apart ? body(*arguments) : is_apart.error();
    }
    return kDone;
  };
#ifdef SIGXFSZ
  std::signal(SIGXFSZ, SIG_IGN);  // a file over the size limit is an error to report
#endif
  std::string problem;
  ExitStatus exit_status = kDone;
  try {
    const Result<ExitStatus> status = run();
    const bool is_written = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    if (status) exit_status = *status;
    if (!status || !is_written)
      problem = status ? "can't write to standard output" : status.error().message();
  } catch (const std::bad_alloc&) {
    problem = "out of memory";
  }
  if (!problem.empty()) print_error(fmt::format("{}: {}", usage.program, problem));
  if (interrupted && ends_by_signal) {
    std::signal(interrupting_signal, SIG_DFL);
    std::raise(interrupting_signal);
  }
  return problem.empty() ? exit_status : kBadUsage;
}

int run_subcommand(Usage usage, std::span<const Subcommand> subcommands, Words words,
                   const std::function<Result<ExitStatus>(const Arguments&)>& body) {
  std::string summary = fmt::format("{}\n\nSubcommands, each with its own --help:", usage.summary);
  std::vector<std::string_view> names;
  for (const Subcommand& subcommand : subcommands) {
    if (!words.empty() && words[0] == subcommand.name) return subcommand.run(words.subspan(1));
    summary += fmt::format("\n  {:10} {}", subcommand.name, subcommand.summary);
    names.push_back(subcommand.name);
  }
  usage.summary = summary;
  usage.operands = body ? "[SUBCOMMAND]" : "SUBCOMMAND";
  // The flags after an unknown subcommand are its own, and not what is wrong.
  if (!words.empty() && !words[0].empty() && !words[0].starts_with('-')) words = words.first(1);
  return run_program(usage, words, [&](const Arguments& arguments) -> Result<ExitStatus> {
    if (!arguments.operands().empty()) {
      return Error{
          fmt::format("unknown subcommand {}; try --help", quote(arguments.operands()[0]))};
    }
    if (body) return body(arguments);
    return Error{fmt::format("choose a subcommand: {}; try --help", join(names, ", "))};
  });
}

}  // namespace misere
