#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.hpp"
#include "engine/rules/rules.hpp"
#include "engine/search/nets_and_tables.hpp"
#include "engine/search/skill.hpp"

// The one option table, behind UCI, XBoard and the command line.
namespace misere {

inline constexpr int kMostThreads = 256;
inline constexpr int kLargestHashMegabytes = 262'144;
inline constexpr std::string_view kNoTables = "none";

struct Settings {
  Rules rules{};
  int threads = 1;
  int hash_megabytes = 16;
  bool ponder = false;
  int multi_pv = 1;
  int move_overhead_ms = 10;
  int skill_level = Skill::kFullStrength;
  bool limits_strength = false;  // to `elo`, whatever the skill level
  int elo = 1500;
  int seed = 0;                  // 0 picks a new one for each search
  std::string start_fen{};       // empty for the variant's own start
  std::string eval_file{};       // empty for the built-in network
  std::string cost_file{};       // the same for the solver's
  std::string tablebase_path{};  // empty for the default folder, or kNoTables
  int tablebase_cache_megabytes = 64;
  std::string proof_path{};
  std::string tree_file{};
  bool show_wdl = false;
  int variety = 0;
  bool own_book = true;
  bool resigns = false;
  bool has_holdings = true;

  std::uint64_t random_seed() const;
};

struct Option {
  enum class Type { kCheck, kSpin, kCombo, kString, kButton };

  std::string_view name;
  Type type;
  std::function<std::string(const Settings&)> get{};
  // A failure leaves the settings as they were.
  std::function<Status(Settings&, std::string_view)> set{};
  int min = 0;
  int max = 0;
  std::vector<std::string_view> choices{};
  bool is_rule = false;        // it says which game is played, and not how the engine plays it
  bool is_for_xboard = false;  // it means nothing under UCI
};

inline constexpr std::string_view kClearHashOption = "Clear Hash";

std::span<const Option> all_options();
// Ignores case and spaces.
Result<const Option*> find_option(std::string_view name);
// Why StartFEN is not in use, if it is set but meant for another variant.
Status check_start_fen(const Settings& settings);
Status apply_option(Settings& settings, std::string_view name, std::string_view value);

// Each reads the files that one option names. A failure changes nothing.
Status load_network(const Settings& settings, NetsAndTables& nets_and_tables);
Status load_cost_network(const Settings& settings, NetsAndTables& nets_and_tables);
Status open_tablebase(const Settings& settings, NetsAndTables& nets_and_tables);
Status open_proofs(const Settings& settings, NetsAndTables& nets_and_tables);
Status open_tree(const Settings& settings, NetsAndTables& nets_and_tables);
// Applies OwnBook.
void choose_book(const Settings& settings, NetsAndTables& nets_and_tables);

// The paths that the options name.
std::vector<std::string> files_of(const Settings& settings);

// All of those.
Result<NetsAndTables> load_nets_and_tables(const Settings& settings);

}  // namespace misere
