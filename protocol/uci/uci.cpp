#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/eval/chances.hpp"
#include "engine/notation/coordinates.hpp"
#include "protocol/protocol.hpp"
#include "protocol/uci/go.hpp"

namespace misere {
namespace {

std::string declaration(const Option& option, const Settings& settings) {
  const std::string start = fmt::format("option name {} type ", option.name);
  switch (option.type) {
    case Option::Type::kCheck: return start + "check default " + option.get(settings);
    case Option::Type::kSpin:
      return fmt::format("{}spin default {} min {} max {}", start, option.get(settings), option.min,
                         option.max);
    case Option::Type::kCombo:
      return fmt::format("{}combo default {} var {}", start, option.get(settings),
                         join(option.choices, " var "));
    case Option::Type::kString: {
      const std::string value = option.get(settings);
      return start + "string default " + (value.empty() ? "<empty>" : value);
    }
    case Option::Type::kButton: break;
  }
  return start + "button";
}

std::string score_field(Score score) {
  return is_decided(score) ? fmt::format("mate {}", moves_to_end(score))
                           : fmt::format("cp {}", score);
}

std::string chances_text(Score score, const Session& session) {
  if (!session.settings().show_wdl) return {};
  const std::optional<Chances> chances = chances_of(score, session.game().position());
  return chances ? fmt::format(" wdl {} {} {}", chances->win, chances->draw, chances->loss) : "";
}

std::string info_line(const SearchProgress& progress, const Session& session) {
  return fmt::format(
      "info depth {} seldepth {} multipv {} score {}{}{} nodes {} nps {} hashfull {} tbhits {} "
      "time {:.0f} pv {}",
      progress.depth, progress.selective_depth, progress.rank, score_field(progress.score),
      progress.bound == Bound::kLower ? " lowerbound" : "", chances_text(progress.score, session),
      progress.nodes, per_second(progress.nodes, progress.seconds), progress.hash_permille,
      progress.tablebase_hits, 1000 * progress.seconds, moves_text(progress.line));
}

// The words before and after the first `keyword`.
std::pair<Words, Words> split_at(Words words, std::string_view keyword) {
  const auto found = std::find_if(words.begin(), words.end(), [keyword](std::string_view word) {
    return equal_ignoring_case(word, keyword);
  });
  const auto before = static_cast<std::size_t>(found - words.begin());
  return {words.first(before), words.subspan(std::min(before + 1, words.size()))};
}

class Uci final : public Protocol {
 public:
  using Protocol::Protocol;

  std::optional<Timing> timing(const Command& command) const override {
    // Commands that wait for the end of pondering must not keep the ponder hit from ending it.
    if (command.name() == "ponderhit" && limits_.ponder && searching_) return Timing::kAtOnce;
    const auto* row = find_row(rows(), command.name());
    return row != nullptr ? std::optional(row->timing) : std::nullopt;
  }

  Status run(const Command& command) override {
    return (this->*find_row(rows(), command.name())->run)(command);
  }

  void on_search_event(const SearchEvent& event) override {
    if (const auto* progress = std::get_if<SearchProgress>(&event.content)) {
      send_(info_line(*progress, session_));
      return;
    }
    const auto& result = std::get<SearchResult>(event.content);
    searching_ = false;
    if (!result.best) {
      // To a GUI, "mate 0" says that the side to move has lost.
      const Score score = is_win(result.score) ? kProvenWin : result.score;
      send_(fmt::format("info string {}\ninfo depth 0 score {}\nbestmove (none)",
                        describe(*session_.game().outcome()), score_field(score)));
    } else if (!result.ponder) {
      send_("bestmove " + move_text(result.best));
    } else {
      send_(fmt::format("bestmove {} ponder {}", move_text(result.best), move_text(result.ponder)));
    }
  }

  Activity activity() const override {
    if (!searching_) return Activity::kIdle;
    const bool ends = limits_.has_limit() && !limits_.infinite && !limits_.ponder;
    return ends ? Activity::kFinishing : Activity::kOpenEnded;
  }

  void report_error(std::string_view command, const Error& error) const override {
    send_(fmt::format("info string error: {}: {}",
                      printable(command.substr(0, command.find_first_of(" \t"))), error.message()));
  }

  void report_warning(const Error& warning) const override {
    send_("info string warning: " + warning.message());
  }

 private:
  static std::span<const CommandRow<Uci>> rows() {
    static constexpr std::array<CommandRow<Uci>, 11> kRows = {{
        {"uci", Timing::kInTurn, &Uci::identify},
        {"isready", Timing::kAtOnce, &Uci::confirm_ready},
        {"setoption", Timing::kWhenIdle, &Uci::set_option},
        {"ucinewgame", Timing::kWhenIdle, &Uci::new_game},
        {"position", Timing::kWhenIdle, &Uci::set_position},
        {"go", Timing::kWhenIdle, &Uci::go},
        {"ponderhit", Timing::kInTurn, &Uci::ponder_hit},
        {"stop", Timing::kInterrupting, &Uci::stop},
        {"quit", Timing::kInterrupting, &Uci::stop},
        {"debug", Timing::kInTurn, &Uci::ignore},
        {"register", Timing::kInTurn, &Uci::ignore},
    }};
    return kRows;
  }

  Status identify(const Command& /*command*/) {
    std::string text =
        fmt::format("id name {}\nid author The Misere authors\n", name_and_version());
    for (const Option& option : all_options()) {
      if (!option.is_for_xboard) text += declaration(option, session_.settings()) + '\n';
    }
    send_(text + "uciok");
    return {};
  }

  Status confirm_ready(const Command& /*command*/) {
    send_("readyok");
    return {};
  }

  Status set_option(const Command& command) {
    const auto [name, value] = split_at(command.arguments(), "value");
    if (name.size() < 2 || !equal_ignoring_case(name.front(), "name")) {
      return Error{fmt::format("expected 'name NAME value VALUE', not {}", quote(command.rest()))};
    }
    // A value keeps its spaces.
    const auto offset = value.empty()
                            ? command.line().size()
                            : static_cast<std::size_t>(value[0].data() - command.line().data());
    const Settings before = session_.settings();
    Status set = session_.set_option(join(name.subspan(1)), command.line().substr(offset));
    const Settings& now = session_.settings();
    if (now.rules.variant != before.rules.variant || now.start_fen != before.start_fen) {
      if (const Status used = check_start_fen(now); !used)
        send_("info string " + used.error().message());
    }
    return set;
  }

  Status new_game(const Command& /*command*/) {
    session_.new_game();
    return {};
  }

  Status set_position(const Command& command) {
    const auto [start, moves] = split_at(command.arguments(), "moves");
    if (start.size() == 1 && start[0] == "startpos")
      return session_.set_position(std::nullopt, moves);
    if (!start.empty() && start[0] == "fen")
      return session_.set_position(join(start.subspan(1)), moves);
    return Error{
        fmt::format("expected 'startpos' or 'fen FEN' before 'moves', not {}", quote(join(start)))};
  }

  Status go(const Command& command) {
    const GoCommand parsed = parse_go(command.arguments(), session_.game());
    for (const Error& error : parsed.errors) report_error(command.line(), error);
    limits_ = parsed.limits;
    searching_ = true;
    session_.start(limits_);
    return {};
  }

  Status ponder_hit(const Command& /*command*/) {
    limits_.ponder = false;
    session_.ponder_hit();
    return {};
  }

  Status stop(const Command& /*command*/) {
    session_.stop();
    return {};
  }

  Status ignore(const Command& /*command*/) { return {}; }

  bool searching_ = false;
  Limits limits_;
};

}  // namespace

std::unique_ptr<Protocol> make_uci(Session& session, LineWriter writer) {
  return std::make_unique<Uci>(session, writer);
}

}  // namespace misere
