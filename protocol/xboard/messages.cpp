#include "protocol/xboard/messages.hpp"

#include <fmt/format.h>

#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "protocol/protocol.hpp"

namespace misere::xboard {
namespace {

std::string control(const Option& option, const Settings& settings) {
  switch (option.type) {
    case Option::Type::kCheck: return option.get(settings) == "true" ? "-check 1" : "-check 0";
    case Option::Type::kSpin:
      return fmt::format("-spin {} {} {}", option.get(settings), option.min, option.max);
    case Option::Type::kCombo: {
      std::vector<std::string> choices;
      for (const std::string_view choice : option.choices) {
        choices.push_back(fmt::format("{}{}", choice == option.get(settings) ? "*" : "", choice));
      }
      return "-combo " + join(choices, " /// ");
    }
    case Option::Type::kString: return "-string " + option.get(settings);
    case Option::Type::kButton: break;
  }
  return "-button";
}

}  // namespace

std::string features(const Settings& settings) {
  std::vector<std::string_view> variants;
  for (const VariantInfo& info : all_variants()) variants.push_back(info.name);
  std::string text = fmt::format(
      "feature myname=\"{}\" variants=\"{}\"\n"
      "feature ping=1 setboard=1 playother=1 usermove=1 time=1 draw=1 analyze=1 reuse=1\n"
      "feature san=0 colors=0 sigint=0 name=0 nps=1 memory=1 smp=1 highlight=1\n",
      name_and_version(), join(variants, ","));
  for (const Option& option : all_options()) {
    text += fmt::format("feature option=\"{} {}\"\n", option.name, control(option, settings));
  }
  return text + "feature done=1";
}

bool is_built_in(Variant variant) {
  return variant == Variant::kGiveaway || variant == Variant::kSuicide;
}

// Under the parent `fairy`, XBoard calls having no move a draw. So pawn war gets a pawn in hand and
// the hounds get steps in all directions, and the engine refuses those moves itself.
std::string variant_definition(const GameRecord& start, bool has_holdings) {
  std::string fen = to_fen(start.setup());
  switch (start.rules().variant) {
    case Variant::kPawnWar:
      if (!has_holdings) return "setup (P...Q.p...q.) 8x8+0_fairy " + fen;

      return "setup (P...Q.p...q.) 8x8+1_fairy " + fen.insert(fen.find(' '), "[Pp]");
    case Variant::kRabbit:
      // These places in the piece table are XBoard's wolf and duck, whose pictures ours replace.
      return fmt::format("setup ({0}H.R.{0}h.r.) 8x8+0_fairy {1}\npiece R& F\npiece H& mFmW",
                         std::string(26, '.'), fen);
    default: return "setup (PNBRQKpnbrqk) 8x8+0_giveaway " + fen;
  }
}

std::string thinking(const SearchProgress& progress) {
  constexpr int kMate = 100'000;
  const Score score = progress.score;
  const int shown =
      is_decided(score) ? (is_win(score) ? kMate : -kMate) + moves_to_end(score) : score;
  return fmt::format("{} {} {:.0f} {} {}", progress.depth, shown, 100 * progress.seconds,
                     progress.nodes, moves_text(progress.line));
}

std::string highlight(const GameRecord& game, Square from) {
  // The marks are written like a FEN's board. Magenta makes XBoard ask what to promote to.
  Setup marks;
  for (const Move move : legal_moves(game.position())) {
    if (move.from() != from) continue;
    const char plain = is_capture(game.position(), move) ? 'R' : 'Y';
    const bool asks = move.promotion() != kNoPiece && game.rules().variant != Variant::kPawnWar;
    marks.letters[move.to()] = asks ? 'M' : plain;
  }
  const std::string fen = to_fen(marks);
  return "highlight " + fen.substr(0, fen.find(' '));
}

std::string result_claim(const Outcome& outcome) {
  return fmt::format("{} {{{}}}", result_text(outcome), describe(outcome));
}

}  // namespace misere::xboard
