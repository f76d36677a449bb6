#include "engine/session/options.hpp"

#include <fmt/format.h>

#include "engine/book/proof_book.hpp"
#include "engine/core/text.hpp"
#include "engine/notation/fen.hpp"
#include "engine/pgn/position.hpp"
#include "engine/platform/clock.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/rules/rules.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere {
namespace {

Option spin(std::string_view name, int Settings::*member, int min, int max) {
  return {name,
          Option::Type::kSpin,
          [=](const Settings& settings) { return std::to_string(settings.*member); },
          [=](Settings& settings, std::string_view text) {
            return assign(settings.*member, parse_integer(name, text, min, max));
          },
          min,
          max};
}

Option check(std::string_view name, bool Settings::*member) {
  return {name, Option::Type::kCheck,
          [=](const Settings& settings) { return settings.*member ? "true" : "false"; },
          [=](Settings& settings, std::string_view text) -> Status {
            const std::string word = to_lower(text);
            if (word != "true" && word != "false" && word != "1" && word != "0") {
              return Error{fmt::format("{} must be true or false, not {}", name, quote(text))};
            }
            settings.*member = word == "true" || word == "1";
            return {};
          }};
}

Option xboard_check(std::string_view name, bool Settings::*member) {
  Option option = check(name, member);
  option.is_for_xboard = true;
  return option;
}

// The session opens the file.
Option path(std::string_view name, std::string Settings::*member) {
  return {name, Option::Type::kString, [=](const Settings& settings) { return settings.*member; },
          [=](Settings& settings, std::string_view text) {
            // Windows' "Copy as path" adds quotes.
            const bool is_quoted = text.size() > 1 && text.front() == '"' && text.back() == '"';
            if (is_quoted) text = text.substr(1, text.size() - 2);
            settings.*member = text == "<empty>" ? "" : text;
            return Status();
          }};
}

Option switch_option(const RuleSwitch& rule) {
  return {.name = rule.name,
          .type = rule.off == "true" ? Option::Type::kCheck : Option::Type::kCombo,
          .get =
              [&rule](const Settings& settings) {
                return std::string(rule.is_on(settings.rules) ? rule.on : rule.off);
              },
          .set = [&rule](Settings& settings,
                         std::string_view text) { return rule.parse(settings.rules, text); },
          .choices = {rule.off, rule.on},
          .is_rule = true};
}

Option variant_option() {
  Option option{"UCI_Variant", Option::Type::kCombo,
                [](const Settings& settings) {
                  return std::string(variant_info(settings.rules.variant).name);
                },
                [](Settings& settings, std::string_view text) {
                  return assign(settings.rules.variant, parse_variant(text));
                }};
  for (const VariantInfo& info : all_variants()) option.choices.push_back(info.name);
  option.is_rule = true;
  return option;
}

// GUIs send their options before they name the variant. So while the variant is still the default,
// a position of any game is taken.
Status set_start_fen(Settings& settings, std::string_view text) {
  if (text.empty() || text == "<empty>") {
    settings.start_fen.clear();
    return {};
  }
  const Result<GameRecord> own = pgn::read_position_of_variant(text, settings.rules);
  for (const VariantInfo& info : all_variants()) {
    if (info.variant != settings.rules.variant && settings.rules.variant != Rules().variant)
      continue;
    const Result<GameRecord> game = pgn::read_position_of_variant(text, {info.variant});
    if (!game) continue;
    // As typed, since each variant keeps different parts, if it is a bare FEN.
    settings.start_fen = parse_fen(text) ? join(split_words(text)) : to_fen(game->setup());
    return {};
  }
  return Error{"StartFEN: " + own.error().message()};
}

std::string without_spaces(std::string_view text) { return join(split_words(text), ""); }

std::vector<Option> make_options() {
  std::vector<Option> options = {
      variant_option(),
      spin("Threads", &Settings::threads, 1, kMostThreads),
      spin("Hash", &Settings::hash_megabytes, 1, kLargestHashMegabytes),
      {kClearHashOption, Option::Type::kButton},
      check("Ponder", &Settings::ponder),
      spin("MultiPV", &Settings::multi_pv, 1, MoveList::kCapacity),
      spin("Move Overhead", &Settings::move_overhead_ms, 0, 60'000),
      spin("Skill Level", &Settings::skill_level, 0, Skill::kFullStrength),
      check("UCI_LimitStrength", &Settings::limits_strength),
      spin("UCI_Elo", &Settings::elo, Skill::kLowestElo, Skill::kHighestElo),
      check("UCI_ShowWDL", &Settings::show_wdl),
      check("OwnBook", &Settings::own_book),
      spin("Opening Variety", &Settings::variety, 0, 500),
      path("EvalFile", &Settings::eval_file),
      path("CostFile", &Settings::cost_file),
      path("TablebasePath", &Settings::tablebase_path),
      spin("TablebaseCache", &Settings::tablebase_cache_megabytes, 1, kLargestHashMegabytes),
      path("ProofPath", &Settings::proof_path),
      path("TreeFile", &Settings::tree_file),
      xboard_check("Resign", &Settings::resigns),
      xboard_check("Holdings", &Settings::has_holdings),
      spin("Seed", &Settings::seed, 0, 2'147'483'647),
      {.name = "StartFEN",
       .type = Option::Type::kString,
       .get = [](const Settings& settings) { return settings.start_fen; },
       .set = set_start_fen,
       .is_rule = true},
  };
  for (const RuleSwitch& rule : rule_switches()) options.push_back(switch_option(rule));
  return options;
}

}  // namespace

std::uint64_t Settings::random_seed() const {
  return mix(
      static_cast<std::uint64_t>(seed != 0 ? seed : Clock::now().time_since_epoch().count()));
}

std::span<const Option> all_options() {
  static const std::vector<Option> options = make_options();
  return options;
}

Result<const Option*> find_option(std::string_view name) {
  const std::string wanted = without_spaces(name);
  for (const Option& option : all_options()) {
    if (equal_ignoring_case(wanted, without_spaces(option.name))) return &option;
  }
  return Error{fmt::format("there is no option {}", quote(name))};
}

Status check_start_fen(const Settings& settings) {
  if (settings.start_fen.empty()) return {};
  const Result<GameRecord> game = pgn::read_position_of_variant(settings.start_fen, settings.rules);
  return game ? Status() : Error{"StartFEN is not used: " + game.error().message()};
}

Status apply_option(Settings& settings, std::string_view name, std::string_view value) {
  const Result<const Option*> option = find_option(name);
  if (!option) return option.error();
  return (*option)->set ? (*option)->set(settings, trim(value)) : Status();
}

namespace {

Status blaming_option(std::string_view option, const Status& status) {
  return status ? status : Error{std::string(option) + ": " + status.error().message()};
}

}  // namespace

Status load_network(const Settings& settings, NetsAndTables& nets_and_tables) {
  const std::string& path = settings.eval_file;
  return blaming_option(
      "EvalFile",
      assign(nets_and_tables.network, path.empty() ? Network::built_in() : Network::load(path)));
}

Status load_cost_network(const Settings& settings, NetsAndTables& nets_and_tables) {
  const std::string& path = settings.cost_file;
  const auto costs = path.empty() ? std::shared_ptr<const Network>()
                                  : Network::load(path, NetworkShape::Kind::kCost);
  return blaming_option("CostFile", assign(nets_and_tables.costs, costs));
}

Status open_tablebase(const Settings& settings, NetsAndTables& nets_and_tables) {
  const std::string& paths = settings.tablebase_path;
  const auto tables =
      equal_ignoring_case(paths, kNoTables)
          ? std::shared_ptr<const Tablebase>()
          : Tablebase::open(paths, settings.tablebase_cache_megabytes, settings.rules.variant);
  return blaming_option("TablebasePath", assign(nets_and_tables.tablebase, tables));
}

Status open_proofs(const Settings& settings, NetsAndTables& nets_and_tables) {
  Status opened = assign(nets_and_tables.proofs, ProofBook::open(settings.proof_path));
  if (opened) choose_book(settings, nets_and_tables);
  return blaming_option("ProofPath", opened);
}

Status open_tree(const Settings& settings, NetsAndTables& nets_and_tables) {
  const std::string& path = settings.tree_file;
  const auto tree = path.empty() ? std::shared_ptr<const OpeningTree>() : OpeningTree::open(path);
  return blaming_option("TreeFile", assign(nets_and_tables.tree, tree));
}

void choose_book(const Settings& settings, NetsAndTables& nets_and_tables) {
  const ProofBook proofs = nets_and_tables.proofs ? *nets_and_tables.proofs : ProofBook();
  const ProvenOpenings* book = settings.own_book ? &ProvenOpenings::built_in() : nullptr;
  nets_and_tables.proofs = book != nullptr || proofs.has_files() ? proofs.with(book) : nullptr;
}

std::vector<std::string> files_of(const Settings& settings) {
  std::vector<std::string> paths = {settings.eval_file, settings.cost_file, settings.tree_file};
  for (const std::string* list : {&settings.proof_path, &settings.tablebase_path}) {
    for (const std::string_view path : split(*list, kPathSeparator)) paths.emplace_back(path);
  }
  return paths;
}

Result<NetsAndTables> load_nets_and_tables(const Settings& settings) {
  NetsAndTables nets_and_tables;
  Status status = load_network(settings, nets_and_tables);
  if (status) status = load_cost_network(settings, nets_and_tables);
  if (status) status = open_tablebase(settings, nets_and_tables);
  if (status) status = open_proofs(settings, nets_and_tables);
  if (status) status = open_tree(settings, nets_and_tables);
  if (!status) return status.error();
  return nets_and_tables;
}

}  // namespace misere
