#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/result.hpp"
#include "engine/core/text.hpp"

namespace misere {

enum ExitStatus : int { kDone = 0, kCheckFailed = 1, kBadUsage = 2 };

// What a flag does with the file that it names.
enum class Writes {
  kNothing,
  kWholeFile,  // and keeps a backup of other content
  kAtItsEnd,
  kState,  // which the run reads first, and then replaces at each save
  kInDirectory,
};

struct Flag {
  std::string_view name;
  std::string_view value;  // its placeholder in the help; empty if it takes none
  std::string_view help;
  Writes writes = Writes::kNothing;  // and then a FILE or a DIR is one that the command reads
};

// The placeholder of a flag that takes all the words up to the next flag, as a wildcard gives them.
inline constexpr std::string_view kFileList = "FILE...";

// Every command that has a flag that writes takes this too.
inline constexpr Flag kForceFlag{"force", "", "Keep no backup of a file that is replaced"};

struct Usage {
  std::string_view program;
  std::string_view summary;
  std::vector<Flag> flags;  // --help and --version are always there
  std::string_view examples;
  std::string_view operands{};  // their placeholder in the help; empty if there are none
};

class Arguments {
 public:
  static Result<Arguments> parse(const Usage& usage, Words words);

  bool has(std::string_view flag) const { return value(flag).has_value(); }
  // The last one given.
  std::optional<std::string_view> value(std::string_view flag) const;
  Result<std::int64_t> integer(std::string_view flag, std::int64_t min, std::int64_t max,
                               std::int64_t fallback) const;

  // Names and values, in the order given.
  const std::vector<std::pair<std::string, std::string>>& flags() const { return flags_; }
  const std::vector<std::string>& operands() const { return operands_; }

  // Whether the command reads a file: as standard input, by an operand, a flag or an option, or as
  // one of the proofs or tables in a directory that those name.
  bool reads(const std::string& path) const;
  void add_inputs(const std::vector<std::string>& paths) {
    inputs_.insert(inputs_.end(), paths.begin(), paths.end());
  }
  // The given flags that write.
  const std::vector<std::string>& output_flags() const { return output_flags_; }

 private:
  void note_files(const Usage& usage);

  std::vector<std::string> inputs_;
  std::vector<std::string> output_flags_;
  std::vector<std::pair<std::string, std::string>> flags_;
  std::vector<std::string> operands_;
};

// From now on Ctrl-C, SIGTERM and SIGHUP only set the flag, so that the command can end in good
// order. After that, run_program() ends the process by the same signal, as a shell expects, unless
// `has_own_status` is set.
const std::atomic<bool>& catch_interruptions(bool has_own_status = false);
bool is_interrupted();

std::string help_text(const Usage& usage);

// Answers --help and --version, or else calls `body`. Prints any error, which means bad usage.
int run_program(const Usage& usage, Words words,
                const std::function<Result<ExitStatus>(const Arguments&)>& body);

struct Subcommand {
  std::string_view name;
  int (*run)(Words);  // takes the words after its name, and returns the exit status
  std::string_view summary;
};

// Runs the subcommand that the first word names. Without one it runs `body`, if there is one, as
// run_program() does, with the subcommands listed in the help.
int run_subcommand(Usage usage, std::span<const Subcommand> subcommands, Words words,
                   const std::function<Result<ExitStatus>(const Arguments&)>& body = {});

}  // namespace misere
