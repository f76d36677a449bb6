#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "commands/common/console.hpp"
#include "commands/project/project.hpp"
#include "commands/solve/solve.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/san.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/proof/stored_game.hpp"

namespace misere {
namespace {

using solver::SearchedMove;
using solver::SearchedPosition;

// Of the attacker's win.
std::string_view state_of(const SearchedPosition& known, bool attacks) {
  const VerdictRange range = attacks ? known.range : -known.range;
  if (range.least == Verdict::kWon) return "proven";
  return range.most == Verdict::kWon ? "open" : "refuted";
}

std::string_view wish_of(const SearchedMove& move) {
  return !move.is_preferred ? "" : *move.is_preferred ? "preferred" : "excluded";
}

class StatusReport {
 public:
  StatusReport(const Project& project, const solver::SavedSearch& search, GameRecord game)
      : saved_(search.checkpoint()),
        game_(std::move(game)),
        attacker_(search.attacker()),
        own_(search.position(game_)),
        moves_(search.moves(game_)) {
    Claims claims;
    for (const Claim& claim : saved_.claims) {
      claims.add(claim);
      missing_parts_ += is_regular_file(project.path_of_part(claim.name())) ? 0 : 1;
    }
    if (game_.moves().size() > saved_.game.moves().size()) return;
    own_.nodes = saved_.effort.nodes;
    // The project's own result waits for its part.
    lacks_its_part_ = own_.verdict().value_or(Verdict::kDrawn) != Verdict::kDrawn &&
                      project.root_among(claims) == nullptr;
    if (lacks_its_part_) own_.range = {};
  }

  void print_as_json() const {
    Json object = {{"fen", to_fen(game_.setup())}, {"attacker", to_lower(color_name(attacker_))}};
    object.update(json_of(own_));
    object.update({{"parts", saved_.claims.size()},
                   {"missing_parts", missing_parts_},
                   {"moves", Json::array()}});
    for (const SearchedMove& move : moves_) {
      Json each = {{"move", move_text(move.move)}, {"san", to_san(game_.position(), move.move)}};
      each.update(json_of(move));
      each["steering"] = move.is_preferred ? Json(wish_of(move)) : Json();
      object["moves"].push_back(each);
    }
    print_json(object);
  }

  void print() const {
    print_line(fmt::format(
        "Result: {}{}\nRules: {}\nFen: {}\nNodes: {}\nParts: {}{}\nWin for {}: {}",
        verdict_name(own_.verdict()),
        own_.verdict().value_or(Verdict::kDrawn) == Verdict::kDrawn
            ? ""
            : fmt::format(" for {}", color_name(game_.side_to_move())),
        losing_rules_text(game_.rules()), to_fen(game_.setup()), own_.nodes, saved_.claims.size(),
        missing_parts_ > 0 ? fmt::format(", of which {} are not in this folder", missing_parts_)
                           : "",
        color_name(attacker_),
        lacks_its_part_ ? "found; 'misere solve --project' writes its proof"
                        : state_of(own_, attacks())));
    if (moves_.empty()) return;
    std::vector<std::vector<std::string>> rows = {
        {"Move", "State", "Nodes", "Proof", "Proof number", ""}};
    for (const SearchedMove& move : moves_) {
      const bool is_open = !move.verdict() && move.attack.is_open();
      rows.push_back({to_san(game_.position(), move.move), std::string(state_of(move, attacks())),
                      rounded_count(static_cast<double>(move.nodes)),
                      move.size > 0 ? rounded_count(move.size) : "",
                      is_open ? rounded_count(move.attack.numbers.proof) : "",
                      std::string(wish_of(move))});
    }
    print_table(rows);
  }

 private:
  bool attacks() const { return game_.side_to_move() == attacker_; }

  Json json_of(const SearchedPosition& known) const {
    const bool is_open = !known.verdict() && known.attack.is_open();
    return {{"result", verdict_name(known.verdict())},
            {"state", state_of(known, attacks())},
            {"nodes", known.nodes},
            {"size", known.size > 0 ? Json(known.size) : Json()},
            {"proof_number", is_open ? Json(known.attack.numbers.proof) : Json()}};
  }

  const solver::Checkpoint& saved_;
  GameRecord game_;
  Color attacker_;
  SearchedPosition own_;
  std::vector<SearchedMove> moves_;
  std::size_t missing_parts_ = 0;
  bool lacks_its_part_ = false;
};

Result<ExitStatus> show_status(const Arguments& arguments) {
  const Result<OpenProject> open = only_project_of(arguments);
  if (!open) return open.error();
  const Result<GameRecord> game = game_within(open->project.game(), arguments);
  if (!game) return game.error();
  const Result<solver::SavedSearch> search = open->search();
  if (!search) return search.error();
  const StatusReport report(open->project, *search, *game);
  arguments.has(kJsonFlag.name) ? report.print_as_json() : report.print();
  return kDone;
}

}  // namespace

int project_status_command(Words words) {
  return run_program(
      {"misere project status",
       "Shows whether the likelier win is proven, refuted or open after each move, and the work\n"
       "that each has had. It may be asked while the project runs.",
       {{kMovesFlag.name, "MOVES", "The position, by the whole game or from the project's root"},
        kOptionFlag,
        kThreadsFlag,
        kJsonFlag},
       "  misere project status g3\n"
       "  misere project status g3 --moves \"1. g3 e6\" --json",
       "DIR"},
      words, show_status);
}

}  // namespace misere
